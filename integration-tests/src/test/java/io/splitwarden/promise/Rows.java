package io.splitwarden.promise;

import static io.splitwarden.promise.Row.either;
import static io.splitwarden.promise.Row.merged;
import static io.splitwarden.promise.Row.reused;

import com.example.cases.CastsSplit;
import com.example.cases.Chained;
import com.example.cases.CombinerCounts;
import com.example.cases.CountsInCleanup;
import com.example.cases.FewLinesEach;
import com.example.cases.JobCase;
import com.example.cases.MapOnly;
import com.example.cases.Multithreaded;
import com.example.cases.NamedOutputs;
import com.example.cases.PartitionsByTask;
import com.example.cases.ReaderOwnsValue;
import com.example.cases.ReadsInputFileKey;
import com.example.cases.ReducerReadsMapCount;
import com.example.cases.ReportsBadLines;
import com.example.cases.RoundRobin;
import com.example.cases.SequenceFiles;
import com.example.cases.SetsUrlHandlers;
import com.example.cases.SideFiles;
import com.example.cases.SkipsDamagedFiles;
import com.example.cases.SkipsHeader;
import com.example.cases.StaticTally;
import com.example.cases.TwoInputs;
import com.example.cases.UniqueIds;
import com.example.cases.Words;
import io.splitwarden.promise.Program.Api;
import java.util.function.Function;
import java.util.stream.Stream;

/** Every kind of job that the promise is tested on. */
final class Rows {
  private Rows() {}

  static Stream<Row> all() {
    return Stream.of(inApi(Api.NEW), inApi(Api.OLD), others()).flatMap(rows -> rows);
  }

  private static Stream<Row> inApi(Api api) {
    Function<Class<? extends JobCase>, Program> job = type -> Program.of(type, api);
    return Stream.of(
        merged(job.apply(Words.class)),
        merged(job.apply(CastsSplit.class)),
        merged(job.apply(ReadsInputFileKey.class)),
        merged(job.apply(SkipsHeader.class)).andNeverCut(),
        merged(job.apply(CountsInCleanup.class)).andNeverCut(),
        merged(job.apply(TwoInputs.class)),
        merged(job.apply(Chained.class)),
        merged(job.apply(ReportsBadLines.class).on("many", Inputs::manyShortLines)),
        merged(job.apply(CombinerCounts.class).on("spills", Inputs::aSpillEach)),
        merged(job.apply(Words.class).on("compressed", Inputs::compressedAndEmpty)),
        merged(job.apply(SequenceFiles.class).on("binary", Inputs::sequenceFiles)),
        merged(job.apply(SkipsDamagedFiles.class).on("truncated", Inputs::withTruncatedGzip)),
        either(job.apply(ReaderOwnsValue.class)),
        either(job.apply(UniqueIds.class)),
        either(Programs.jsonLookup(api)),
        reused(job.apply(RoundRobin.class), "Dealer"),
        reused(job.apply(PartitionsByTask.class), "Dealer"),
        reused(job.apply(ReducerReadsMapCount.class), "(New|Old)Reducer"),
        reused(job.apply(SetsUrlHandlers.class), "SetsUrlHandlers"),
        reused(job.apply(StaticTally.class), "linesSeen"),
        reused(job.apply(MapOnly.class), "map-only").andNeverCut(),
        reused(job.apply(NamedOutputs.class), "MultipleOutputs"),
        reused(job.apply(SideFiles.class), "SideFiles"),
        reused(job.apply(Multithreaded.class), "Multithreaded"),
        reused(job.apply(FewLinesEach.class), "NLineInputFormat"));
  }

  private static Stream<Row> others() {
    return Stream.of(
        merged(Programs.hugeLinesInASmallHeap()),
        reused(Programs.streaming(), "(?i)streaming"),
        reused(Programs.distCp("uniformsize"), "(?i)map-only|distcp"),
        reused(Programs.distCp("dynamic"), "(?i)map-only|distcp"),
        reused(Programs.teraGen(), "map-only"),
        reused(Programs.serializableSplits(), "NumberedReader"));
  }
}
