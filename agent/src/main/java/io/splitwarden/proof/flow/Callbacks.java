package io.splitwarden.proof.flow;

import static io.splitwarden.proof.code.Classes.referenceName;

import io.splitwarden.proof.code.ClassInfo;
import io.splitwarden.proof.code.Method;
import io.splitwarden.proof.flow.Call.Target;
import io.splitwarden.proof.flow.Thing.Kind;
import io.splitwarden.proof.trust.Effect;
import io.splitwarden.proof.trust.TrustList;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Type;

/**
 * The job code that one library call may run: any lambda that it can reach, and any method by which
 * a job object that it can reach overrides one of the library's.
 */
final class Callbacks {
  private final Walk walk;
  private final LibraryCall library;
  private final boolean isHadoop;
  private final Set<Call> wired = new HashSet<>();

  Callbacks(Walk walk, LibraryCall library, boolean isHadoop) {
    this.walk = walk;
    this.library = library;
    this.isHadoop = isHadoop;
  }

  void offer(Thing thing) {
    if (thing.kind == Kind.LAMBDA) {
      callIfKnown(thing, Lambdas.signatureOf(thing));
    } else if (!walk.heap.isJobObject(thing)) {
      return;
    }
    for (ClassInfo ancestor : walk.classes.ancestry(thing.type)) {
      walk.classes.budget.spend(1 + ancestor.methods().size() / 8);
      for (Method method : ancestor.methods()) {
        if (!method.isStatic() && !method.isPrivate() && !method.isAbstract()) {
          callIfKnown(thing, method.name + method.descriptor);
        }
      }
    }
  }

  private void callIfKnown(Thing thing, String signature) {
    if (signature.startsWith("checkOutputSpecs(") || signature.startsWith("getSplits(")) {
      // Only the client calls these.
      return;
    }
    boolean overwrites =
        signature.startsWith("readFields(")
            || signature.startsWith("setConf(")
            || signature.startsWith("configure(");
    // Only a read deserializes or configures, and the JDK knows nothing of Hadoop's interfaces.
    if ((overwrites && !library.fills() && !library.has(Effect.CHANGES))
        || !walk.classes.inheritsFromLibrary(thing.type, signature, isHadoop ? "" : "java")) {
      return;
    }
    Call back = walk.calls.of(library.call.step, Target.virtual(thing.type, signature), false);
    back.receiver.accept(thing);
    if (!wired.add(back)) {
      return;
    }
    for (int i = 0; i < back.parameterTypes.length; i++) {
      String type = referenceName(back.parameterTypes[i]);
      if (type != null) {
        pass(type, back.arguments.get(i));
      }
    }
    back.result.each(library.reach);
    String resultType = referenceName(Type.getReturnType(back.descriptor));
    if ((library.fills() && isSupplier(signature))
        || (resultType != null && TrustList.INSTANCE.isConsumed(resultType))) {
      back.result.each(library.filled);
    }
  }

  /** An argument is something in reach, or something that the library made from its inputs. */
  private void pass(String type, Cell argument) {
    Step step = library.call.step;
    Thing made =
        walk.heap.opaque(type, step.phase, step.activation == null ? step : step.instruction());
    if (!isHadoop) {
      library.result.standFor(made);
    }
    argument.accept(made);
    library.result.handOut(type, argument);
  }

  private static boolean isSupplier(String signature) {
    return signature.equals("get()Ljava/lang/Object;")
        || signature.equals("apply(I)Ljava/lang/Object;");
  }
}
