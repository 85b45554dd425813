package io.splitwarden.bench;

import static io.splitwarden.bench.Contestant.CAP;
import static io.splitwarden.bench.Contestant.COMBINE;
import static io.splitwarden.bench.Contestant.COMBINE_AT_CAP;
import static io.splitwarden.bench.Contestant.COMBINE_TUNED;
import static io.splitwarden.bench.Contestant.COMBINE_UBER;
import static io.splitwarden.bench.Contestant.REBALANCE;
import static io.splitwarden.bench.Contestant.REUSE;
import static io.splitwarden.bench.Contestant.STOCK;
import static io.splitwarden.bench.Contestant.TEZ;
import static io.splitwarden.bench.Contestant.TEZ_TUNED;
import static io.splitwarden.bench.Contestant.UBER;

import com.example.bench.CountWords;
import io.splitwarden.bench.growth.Growth;
import io.splitwarden.bench.planning.PlannerBench;
import io.splitwarden.bench.planning.Simulation;
import io.splitwarden.bench.report.ReportBench;
import java.io.IOException;

/** What can be measured. Those with no cluster come first, so that no daemon disturbs them. */
enum Scenario {
  PLANNER_SPEED,
  PLAN_QUALITY,
  REPORT,
  SIMULATION,
  GROWTH,
  FILES_100,
  FILES_1000,
  FILES_10000,
  OVERSIZED,
  EVEN,
  CPU_HEAVY,
  WARM_TASKS,
  SOAK,
  SPLIT_COST,
  SUBMIT,
  OVERHEAD,
  AM_START,
  PLAN_COMMAND;

  void run(Arena arena) throws Exception {
    switch (this) {
      case PLANNER_SPEED -> PlannerBench.speed();
      case PLAN_QUALITY -> PlannerBench.quality();
      case SIMULATION -> Simulation.run();
      case REPORT -> new ReportBench(arena.options.scaled(1_000_000), arena.options.runs()).run();
      case GROWTH -> growth(arena);
      case FILES_100 -> race(arena).smallFiles(100).run(UBER, COMBINE, REUSE, REBALANCE);
      case FILES_1000 ->
          race(arena)
              .smallFiles(1000)
              .run(COMBINE, COMBINE_AT_CAP, COMBINE_UBER, TEZ, TEZ_TUNED, CAP, REBALANCE);
      case FILES_10000 ->
          race(arena)
              .smallFiles(10_000)
              .run(COMBINE, COMBINE_TUNED, COMBINE_UBER, TEZ, TEZ_TUNED, REBALANCE);
      case OVERSIZED -> race(arena).smallFiles(20).largeFiles(1, 256).run(STOCK, REBALANCE);
      case EVEN -> race(arena).largeFiles(4, 32).run(STOCK, REBALANCE);
      case CPU_HEAVY ->
          race(arena).smallFiles(8).mapper(CountWords.Heavy.class).run(STOCK, REBALANCE);
      case WARM_TASKS -> new WarmTasks(arena, 1000).run(1, 0);
      case SOAK -> new WarmTasks(arena, 5000).run(1);
      case SPLIT_COST -> new SplitCost(arena).run();
      case SUBMIT -> new ClientTimes(arena, this).hugeSubmit();
      case OVERHEAD -> new ClientTimes(arena, this).overhead();
      case AM_START -> new AmStartTimes(arena).run();
      case PLAN_COMMAND -> new ClientTimes(arena, this).planCommand();
    }
  }

  private static void growth(Arena arena) throws Exception {
    new Growth(arena.options::scaled).run(() -> arena.workspace("growth"));
    Arena.clear(arena.cluster());
  }

  private Race race(Arena arena) throws IOException {
    return new Race(arena, this);
  }
}
