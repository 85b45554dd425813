package io.splitwarden.hook.client;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Routes the advice to the submit that is under way on the calling thread. */
public final class SubmitBridge {
  private static final String OBSERVER_FACTORY = "io.splitwarden.submit.Submissions";
  private static final SubmitObserver BYSTANDER = new SubmitObserver() {};

  /** A stack, because an input format may submit a job of its own. */
  private static final ThreadLocal<Deque<SubmitObserver>> UNDER_WAY = new ThreadLocal<>();

  private static final ClassValue<Function<Object, SubmitObserver>> FACTORIES =
      new ClassValue<Function<Object, SubmitObserver>>() {
        @Override
        @SuppressWarnings("unchecked")
        protected Function<Object, SubmitObserver> computeValue(Class<?> submitter) {
          try {
            Class<?> factory = HadoopLinkedLoader.linkedTo(submitter).loadClass(OBSERVER_FACTORY);
            return (Function<Object, SubmitObserver>) factory.getConstructor().newInstance();
          } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
          }
        }
      };

  private SubmitBridge() {}

  /** Opens a submit on this thread. */
  public static void submitStarts(Class<?> submitter, Object job) throws IOException {
    SubmitObserver observer = BYSTANDER;
    try {
      observer = FACTORIES.get(submitter).apply(job);
    } catch (RuntimeException | LinkageError failure) {
      System.err.println("Splitwarden: WARNING: no policy is applied to this job: " + failure);
    }
    try {
      observer.checkFitness();
    } catch (IOException rejection) {
      // Exit advice does not run when entry advice throws.
      observer.finish(rejection);
      throw rejection;
    }
    if (UNDER_WAY.get() == null) {
      UNDER_WAY.set(new ArrayDeque<>());
    }
    UNDER_WAY.get().push(observer);
  }

  /** Outside a submit, as when Tez writes split files, the observer changes nothing. */
  public static SubmitObserver current() {
    Deque<SubmitObserver> submits = UNDER_WAY.get();
    return submits == null ? BYSTANDER : submits.element();
  }

  /** Closes this thread's innermost submit. */
  public static void submitEnds(@Nullable Throwable failure) {
    Deque<SubmitObserver> submits = UNDER_WAY.get();
    SubmitObserver observer = submits.pop();
    if (submits.isEmpty()) {
      UNDER_WAY.remove();
    }
    observer.finish(failure);
  }
}
