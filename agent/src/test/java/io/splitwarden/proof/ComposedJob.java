package io.splitwarden.proof;

import java.util.List;
import java.util.Random;

/**
 * A job composed from a seed: some kind of state lives somewhere, is reached by a winding route,
 * may be changed by some trigger, and shows in the output of some part. The traits alone say
 * whether the job is safe to merge or to cut.
 */
record ComposedJob(
    long seed,
    boolean oldApi,
    State state,
    Home home,
    Site site,
    boolean changes,
    Extra extra,
    int reduces,
    String route,
    String trigger) {

  /** A type, how to make it, how to raise it by one, and how to read it, starting from 0. */
  record State(String type, String make, String raise, String read) {}

  enum Home {
    STATIC("static final T HELD = make();", "HELD"),
    HOLDER("static class Holder { static final T HELD = make(); }", "Holder.HELD"),
    ENUM("enum Single { IT; final T held = make(); }", "Single.IT.held"),
    TABLE(
        "static final Map<String, T> ALL = Collections.singletonMap(\"a\", make());",
        "ALL.get(\"a\")"),
    INSTANCE("", "own"),
    LOCAL("", "make()");

    final String declaration;
    final String expression;

    Home(String declaration, String expression) {
      this.declaration = declaration;
      this.expression = expression;
    }
  }

  enum Site {
    MAPPER,
    PARTITIONER,
    COMBINER
  }

  enum Extra {
    NONE,
    FILE_NAME,
    TASK_ID,
    FOOTER
  }

  /** So that a partitioner which counts its calls never comes round to where it began. */
  private static final int MORE_THAN_ALL_RECORDS = 101;

  private static final List<State> STATES =
      List.of(
          new State("int[]", "new int[1]", "x[0]++", "x[0]"),
          new State(
              "long[][]", "new long[1][1]", "Arrays.fill(x[0], x[0][0] + 1)", "(int) x[0][0]"),
          new State("IntWritable", "new IntWritable()", "x.set(x.get() + 1)", "x.get()"),
          new State("Text", "new Text()", "x.append(new byte[] {65}, 0, 1)", "x.getLength()"),
          new State("List<String>", "new ArrayList<>()", "x.listIterator().add(\"\")", "x.size()"),
          new State(
              "Deque<String>", "new ArrayDeque<>()", "Collections.addAll(x, \"\")", "x.size()"),
          new State(
              "Map<String, Integer>",
              "new TreeMap<>()",
              "x.merge(\"\", 1, Integer::sum)",
              "x.getOrDefault(\"\", 0)"),
          new State(
              "Set<Integer>",
              "Stream.of(-1).collect(Collectors.toSet())",
              "x.add(x.size())",
              "x.size() - 1"),
          new State("StringBuilder", "new StringBuilder()", "x.append('a')", "x.length()"),
          new State("AtomicInteger", "new AtomicInteger()", "x.incrementAndGet()", "x.get()"),
          new State("BitSet", "new BitSet()", "x.set(x.length())", "x.cardinality()"),
          new State(
              "java.nio.ByteBuffer",
              "java.nio.ByteBuffer.allocate(999)",
              "x.put((byte) 1)",
              "x.position()"),
          new State("DataOutputBuffer", "new DataOutputBuffer()", "quietly(x)", "x.getLength()"),
          new State("Tally", "new Tally()", "x.raise()", "x.n"));

  /** Expressions that give back the object in the place of the hash sign. */
  private static final List<String> DETOURS =
      List.of(
          "same(#)",
          "new Box(#).held",
          "viaArray(#)",
          "viaMap(#)",
          "viaThrow(#)",
          "viaLambda(#)",
          "Optional.<T>of(#).map(Function.identity()).get()",
          "new AtomicReference<T>(#).get()",
          "new LinkedList<T>(Collections.<T>singleton(#)).descendingIterator().next()",
          "Stream.<Box>of(new Box(#)).map(Box::get).findFirst().get()",
          "Collections.<T>nCopies(1, #).stream().collect(Collectors.toList()).get(0)",
          "Objects.requireNonNull(#)",
          "((T) Collections.<T>singletonList(#).toArray()[0])");

  /** Statements that run {@code raise(x)} exactly once. */
  private static final List<String> TRIGGERS =
      List.of(
          "raise(x);",
          "Collections.<T>singleton(x).forEach(M::raise);",
          "((Runnable) () -> raise(x)).run();",
          "String s = \"\" + new Object() { public String toString() { raise(x); return \"\"; } };",
          "Objects.hash(new Object() { public int hashCode() { raise(x); return 1; } });",
          "Collections.max(Arrays.asList(1, 2), (a, b) -> { raise(x); return 0; });",
          "new HashMap<String, String>().computeIfAbsent(\"\", k -> { raise(x); return k; });",
          "Action a = new Action() { public void on(T t) { raise(t); } }; a.via(x);",
          "try (AutoCloseable c = () -> raise(x)) {} catch (Exception e) { throw new Error(e); }");

  private static final String HELPERS =
      """
      static class Tally { int n; void raise() { n++; } }
      static class Box { final T held; Box(T t) { held = t; } T get() { return held; } }
      static class Carrier extends RuntimeException { transient T held; }
      interface Action { void on(T t); default void via(T t) { on(t); } }
      static <A> A same(A a) { return a; }
      static T viaArray(T t) { Object[] a = {t}; return (T) Arrays.copyOf(a, 2)[0]; }
      static T viaMap(T t) { Map<String, T> m = new HashMap<>(); m.put("", t); return m.entrySet().iterator().next().getValue(); }
      static T viaThrow(T t) { try { Carrier c = new Carrier(); c.held = t; throw c; } catch (Carrier c) { return c.held; } }
      static T viaLambda(T t) { Supplier<T> s = () -> t; return s.get(); }
      static void quietly(DataOutput out) { try { new ByteWritable().write(out); } catch (IOException e) { throw new Error(e); } }
      """;

  static ComposedJob draw(long seed, Random random) {
    Site site = pick(List.of(Site.values()), random);
    Home home = pick(List.of(Home.values()), random);
    String route = home.expression;
    for (int detours = random.nextInt(4); detours > 0; detours--) {
      route = pick(DETOURS, random).replace("#", route);
    }
    return new ComposedJob(
        seed,
        random.nextBoolean(),
        pick(STATES, random),
        home,
        site,
        random.nextInt(3) > 0,
        pick(List.of(Extra.values()), random),
        switch (site) {
          case MAPPER -> random.nextInt(3);
          case COMBINER -> 1 + random.nextInt(2);
          case PARTITIONER -> MORE_THAN_ALL_RECORDS;
        },
        route,
        pick(TRIGGERS, random));
  }

  static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  String packageName() {
    return "composed" + seed;
  }

  private boolean carriesState() {
    return changes && home != Home.LOCAL;
  }

  boolean isMergeable() {
    return !carriesState() || (home == Home.INSTANCE && site == Site.MAPPER);
  }

  boolean isCuttable() {
    return !carriesState() && (extra == Extra.NONE || extra == Extra.FILE_NAME);
  }

  String source() {
    String probe =
        "final T own = make(); int probe() { T x = %s; %s return %s; }"
            .formatted(route, changes ? trigger : "", state.read);
    String common =
        "static T make() { return %s; } static void raise(T x) { %s; }"
            .formatted(state.make, state.raise);
    String body = HELPERS + home.declaration + common + mapper(probe) + sharedPart(probe);
    return Roles.mapperSource(oldApi, body.replaceAll("\\bT\\b", state.type));
  }

  private String mapper(String probe) {
    String emit = oldApi ? "out.collect" : "out.write";
    String label =
        switch (extra) {
          case FILE_NAME ->
              "((FileSplit) %s.getInputSplit()).getPath().getName()"
                  .formatted(oldApi ? "reporter" : "out");
          case TASK_ID ->
              oldApi
                  ? "job.get(\"mapreduce.task.partition\")"
                  : "out.getTaskAttemptID().getTaskID()";
          default -> "\"\"";
        };
    String footer = emit + "(new Text(\"end\"), new Text(\"1\"));";
    return (site == Site.MAPPER ? probe : "int probe() { return 0; }")
        + (oldApi ? "JobConf job; public void configure(JobConf j) { job = j; }" : "")
        + "map { %s %s(new Text(line + \"|\" + probe() + %s), new Text(\"1\")); }"
            .formatted(oldApi && extra == Extra.FOOTER ? "this.out = out;" : "", emit, label)
        + (extra != Extra.FOOTER
            ? ""
            : oldApi
                ? "OutputCollector<Object, Object> out; public void close() throws IOException { if (out != null) "
                    + footer
                    + " }"
                : "cleanup { " + footer + " }");
  }

  private String sharedPart(String probe) {
    String inherits = oldApi ? "extends MapReduceBase implements" : "extends";
    String sum =
        "int sum = probe() > 1 ? 100 : 0; Iterator<Text> i = values%s; while (i.hasNext()) sum += Integer.parseInt(i.next().toString()); out.%s(key, new Text(\"\" + sum));"
            .formatted(oldApi ? "" : ".iterator()", oldApi ? "collect" : "write");
    return switch (site) {
      case MAPPER -> "";
      case PARTITIONER ->
          "public static class Part %s Partitioner<Text, Text> { %s public int getPartition(Text k, Text v, int n) { return probe() %% n; } }"
              .formatted(inherits, probe);
      case COMBINER ->
          "public static class Combine %s Reducer<Text, Text, Text, Text> { %s reduce { %s } }"
              .formatted(inherits, probe, sum);
    };
  }
}
