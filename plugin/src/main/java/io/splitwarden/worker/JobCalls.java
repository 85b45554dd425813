package io.splitwarden.worker;

import java.io.File;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Where a job's classes report, through the marks that {@link CallMarker} put in them. */
public final class JobCalls {
  private static final AtomicReference<@Nullable String> UNCLEAN = new AtomicReference<>();
  private static final AtomicBoolean STARTED_PROCESS = new AtomicBoolean();
  private static final Deque<File> TO_DELETE = new ConcurrentLinkedDeque<>();

  private JobCalls() {}

  public static void unclean(String reason) {
    UNCLEAN.compareAndSet(null, reason);
  }

  public static void startProcess() {
    STARTED_PROCESS.set(true);
  }

  public static void deleteOnExit(@Nullable File file) {
    if (file != null) {
      TO_DELETE.push(file);
    }
  }

  /** A comparator for the job's own key type leaves with the task; see {@link HadoopCaches}. */
  public static void defineComparator(@Nullable Class<?> keyType) {
    if (keyType != null && !TaskClassLoader.owns(keyType)) {
      unclean("the job defines a comparator for " + keyType.getName());
    }
  }

  public static void reflect(@Nullable Member member) {
    if (member != null && reachesSharedState(member)) {
      String name = member.getDeclaringClass().getName() + "." + member.getName();
      unclean("the job reaches " + name + " by reflection");
    }
  }

  private static boolean reachesSharedState(Member member) {
    int modifiers = member.getModifiers();
    boolean isStatic = Modifier.isStatic(modifiers);
    if (member instanceof Field) {
      return isStatic
          && !TaskClassLoader.owns(member.getDeclaringClass())
          && canChange((Field) member);
    }
    String owner = member.getDeclaringClass().getName();
    return JvmWideSetters.haveOwner(owner, isStatic)
        && JvmWideSetters.include(
            owner, member.getName(), Type.getMethodDescriptor((Method) member), isStatic);
  }

  /** Libraries often read the JDK's constants and singletons, which is harmless. */
  private static boolean canChange(Field field) {
    Class<?> type = field.getType();
    return !Modifier.isFinal(field.getModifiers())
        || Map.class.isAssignableFrom(type)
        || Collection.class.isAssignableFrom(type);
  }

  /** The first deed since the last call that no clean-up can undo. */
  static Optional<String> takeUnclean() {
    return Optional.ofNullable(UNCLEAN.getAndSet(null));
  }

  static boolean takeProcessStart() {
    return STARTED_PROCESS.getAndSet(false);
  }

  /** Does for a task's files what the JVM's exit would, latest first. */
  static void deleteFiles() {
    for (File file; (file = TO_DELETE.poll()) != null; ) {
      file.delete();
    }
  }
}
