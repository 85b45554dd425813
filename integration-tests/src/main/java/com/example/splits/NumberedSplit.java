package com.example.splits;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.Serializable;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;

/** A split that holds one record, its own number. Only Java's serialization can write it. */
public class NumberedSplit extends InputSplit implements Serializable {
  private static final long serialVersionUID = 1;

  int number;
  String path = "";
  transient long length = 1;
  transient String[] hosts = {};

  @Override
  public long getLength() {
    return length;
  }

  @Override
  public String[] getLocations() {
    return hosts;
  }

  String record() {
    return "split-" + number;
  }

  /** A Writable that needs its configuration before it is read. */
  public static class Configured extends NumberedSplit implements Writable, Configurable {
    private static final long serialVersionUID = 1;

    private transient Configuration conf;
    private String prefix;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(number);
      out.writeUTF(path);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      prefix = conf.get(NumberedFormat.PREFIX, "");
      number = in.readInt();
      path = in.readUTF();
    }

    @Override
    String record() {
      return prefix + super.record();
    }

    @Override
    public void setConf(Configuration conf) {
      this.conf = conf;
    }

    @Override
    public Configuration getConf() {
      return conf;
    }
  }
}
