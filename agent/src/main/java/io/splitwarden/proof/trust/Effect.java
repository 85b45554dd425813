package io.splitwarden.proof.trust;

/**
 * What a trusted library method does. With {@link #READS} alone it changes nothing, may call back
 * any job object that it can reach, and returns one of those objects or a view of its receiver.
 */
public enum Effect {
  READS,
  /** Changes its receiver and whatever that is a view of, and may keep its arguments there. */
  CHANGES,
  /** Moves a cursor: changes its receiver but not what that is a view of. */
  ADVANCES,
  /** Changes its receiver so that nothing of its earlier content can be seen. */
  RESETS,
  /** Like {@link #RESETS} when its argument is the constant 0, else like {@link #CHANGES}. */
  TRUNCATES,
  /** Changes its first argument that is an object. */
  FILLS_FIRST,
  /** Changes its last argument that is an object. */
  FILLS_LAST,
  /** Changes everything that it can reach. */
  CLOSES,
  /** Returns or constructs a new object, which may hold the inputs but is no view of them. */
  COPIES,
  /** Keeps none of its inputs, neither in its receiver nor in its result. */
  FORGETS,
  /** Works inside its receiver and leaves nothing there, so it is safe on one thread at a time. */
  SCRATCHES,
  /** Returns its receiver. */
  SELF,
  /** Calls no job code. */
  INERT,
  /** Makes instances of the classes that it is given, or of the classes of its arguments. */
  MAKES,
  /** Yields objects whose class an input file names. */
  FOREIGN,
  /** Turns such objects into text. */
  PRINTS,
  /** Yields objects whose class is named inside a serialized record. */
  NESTED,
  /** Gives each task another answer, as a clock or an unseeded generator does. */
  VARIES,
  /** Shows bytes left in a buffer by earlier records. */
  STALE,
  /** Touches the JVM or the world outside, so only a task with a JVM of its own may call it. */
  ALONE,
  /** Like {@link #ALONE}, because nothing more is known of it. */
  UNLISTED,
  /** Returns or constructs something that holds a file or a socket until it is closed. */
  OPENS,
  /** Like {@link #ALONE} unless its last argument is the constant false. */
  FORKS,
  /** Is not trusted, whatever a wildcard or a supertype says. */
  NEVER,
  EMITS,
  COUNTS,
  /** Reads or steps through the task's input. */
  INPUT,
  /** Returns the task's split. */
  SPLIT,
  /** Registers a raw comparator for a key class. */
  REGISTERS,
  /** Returns a registered raw comparator. */
  LOOKS_UP,
  /** Compares keys in the job's sort order, on the mapper's thread. */
  ORDERS,
  /** Reads the configuration key that is its first argument. */
  KEY,
  /** Reads the system property that is its first argument. */
  PROPERTY,
  /** Returns the class of its receiver. */
  CLASS,
  SEES_MAP_COUNT,
  SEES_CLASSES,
  SEES_TASK,
  SEES_FILE,
  SEES_BOUNDS
}
