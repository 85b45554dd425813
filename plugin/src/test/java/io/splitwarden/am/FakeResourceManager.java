package io.splitwarden.am;

import java.io.IOException;
import org.apache.hadoop.yarn.api.ApplicationMasterProtocol;
import org.apache.hadoop.yarn.api.protocolrecords.AllocateRequest;
import org.apache.hadoop.yarn.api.protocolrecords.AllocateResponse;
import org.apache.hadoop.yarn.api.protocolrecords.FinishApplicationMasterRequest;
import org.apache.hadoop.yarn.api.protocolrecords.FinishApplicationMasterResponse;
import org.apache.hadoop.yarn.api.protocolrecords.RegisterApplicationMasterRequest;
import org.apache.hadoop.yarn.api.protocolrecords.RegisterApplicationMasterResponse;
import org.apache.hadoop.yarn.util.Records;

final class FakeResourceManager implements ApplicationMasterProtocol {
  final AllocateResponse answer = Records.newRecord(AllocateResponse.class);
  boolean down;
  int farewellsNeeded = 2;
  int farewells;

  @Override
  public AllocateResponse allocate(AllocateRequest request) throws IOException {
    if (down) {
      throw new IOException("connection refused");
    }
    return answer;
  }

  @Override
  public RegisterApplicationMasterResponse registerApplicationMaster(
      RegisterApplicationMasterRequest request) {
    throw new UnsupportedOperationException();
  }

  @Override
  public FinishApplicationMasterResponse finishApplicationMaster(
      FinishApplicationMasterRequest request) {
    return FinishApplicationMasterResponse.newInstance(++farewells >= farewellsNeeded);
  }
}
