package io.splitwarden.proof.flow;

import static io.splitwarden.proof.code.Unproven.quote;

import io.splitwarden.proof.code.ClassInfo;
import io.splitwarden.proof.code.Classes;
import io.splitwarden.proof.code.Unproven;
import io.splitwarden.proof.flow.Call.Target;
import io.splitwarden.proof.flow.Thing.Kind;
import io.splitwarden.proof.trust.Effect;
import io.splitwarden.proof.trust.TrustList;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;

/** Objects that Hadoop makes by reflection: a job's parts, its splits, its keys and values. */
final class Records {
  static final String WRITABLE = "org/apache/hadoop/io/Writable";
  private static final int MAX_SEARCHED_CLASSES = 1_000;
  private static final String READ_FIELDS = "readFields(Ljava/io/DataInput;)V";
  private static final String CONFIGURABLE = "org/apache/hadoop/conf/Configurable";
  private static final String JOB_CONFIGURABLE = "org/apache/hadoop/mapred/JobConfigurable";

  private final Walk walk;
  private final Classes classes;
  private final Set<Thing> deserialized = new HashSet<>();

  private @Nullable List<String> shippedWritables;

  Records(Walk walk) {
    this.walk = walk;
    this.classes = walk.classes;
  }

  /** Runs the constructor and the configuration methods, as ReflectionUtils does. */
  void initialize(Thing thing) {
    Step step = Step.byHadoop(thing.phase);
    walk.statics.initialize(thing.type, thing.phase);
    walk.calls.of(step, Target.constructor(thing.type, "()V"), true).receiver.accept(thing);
    if (classes.isSubtype(thing.type, CONFIGURABLE)) {
      walk.callAsHadoop(thing, thing.phase, "setConf(Lorg/apache/hadoop/conf/Configuration;)V");
    }
    if (classes.isSubtype(thing.type, JOB_CONFIGURABLE)) {
      walk.callAsHadoop(thing, thing.phase, "configure(Lorg/apache/hadoop/mapred/JobConf;)V");
    }
  }

  /** The instances of a class that Hadoop makes, and reads if they are Writable, in a phase. */
  Thing deserialize(String type, Phase phase) {
    if (walk.heap.isValueType(type)) {
      return walk.heap.value(type);
    }
    Thing thing = walk.heap.detailed(Kind.EXACT, type, phase, null);
    if (deserialized.add(thing)) {
      initialize(thing);
      if (classes.isSubtype(type, WRITABLE)) {
        walk.callAsHadoop(thing, phase, READ_FIELDS);
      }
    }
    return thing;
  }

  /** The instances that Java serialization makes, if it needs no code and no other job class. */
  Thing readObject(String type, Phase phase) {
    Thing thing = walk.heap.detailed(Kind.EXACT, type, phase, null);
    walk.statics.initialize(type, phase);
    for (ClassInfo ancestor : classes.ancestry(type)) {
      if (ancestor.method("readObject(Ljava/io/ObjectInputStream;)V") != null
          || ancestor.method("readResolve()Ljava/lang/Object;") != null
          || ancestor.name.equals("java/io/Externalizable")) {
        throw new Unproven(quote(type) + " has deserialization code of its own");
      }
      if (ancestor.method("<init>()V") != null
          && !classes.isSubtype(ancestor.name, "java/io/Serializable")) {
        Target constructor = Target.constructor(ancestor.name, "()V");
        walk.calls.of(Step.byHadoop(phase), constructor, true).receiver.accept(thing);
      }
      for (FieldNode field : ancestor.fields()) {
        if (!Modifier.isStatic(field.access)) {
          fill(thing, ancestor.name + "." + field.name, Type.getType(field.desc));
        }
      }
    }
    return thing;
  }

  private void fill(Thing thing, String field, Type type) {
    String name = Classes.referenceName(type);
    String element =
        Classes.referenceName(type.getSort() == Type.ARRAY ? type.getElementType() : type);
    if (element != null && !walk.heap.isValueType(element)) {
      throw new Unproven("the serialized field " + quote(field) + " may hold any class");
    }
    if (name != null) {
      walk.heap.field(thing, field).accept(walk.heap.opaque(name, thing.phase));
    }
  }

  /** The records of a phase whose class is named by the data, in the way that the effect says. */
  Thing unnamed(Effect source, Phase phase) {
    return walk.heap.detailed(Kind.RECORD, WRITABLE, phase, source);
  }

  static Unproven unknownClass(Step step) {
    return new Unproven(
        step.subject() + " uses a key or value whose class only the input file names");
  }

  /** A record that is used without a cast may be of any Writable class that the job ships. */
  void guess(Thing record, Step step, Cell into) {
    if (shippedWritables == null) {
      shippedWritables = findShippedWritables(step);
    }
    noteReuse(record, "object of an unknown class");
    for (String type : shippedWritables) {
      into.accept(reveal(record, type));
    }
  }

  private List<String> findShippedWritables(Step user) {
    Set<String> shipped = classes.shipped();
    if (shipped == null) {
      throw unknownClass(user);
    }
    if (shipped.size() > MAX_SEARCHED_CLASSES) {
      throw new Unproven(
          unknownClass(user).getMessage()
              + ", and the job ships more than the proof's "
              + MAX_SEARCHED_CLASSES
              + " classes to search for it");
    }
    List<String> writables = new ArrayList<>(shipped);
    writables.removeIf(name -> !classes.isInstantiable(name, WRITABLE));
    return writables;
  }

  /** The record, now that its class is known. */
  Thing reveal(Thing record, String type) {
    if (!isOverwrittenByReading(type)) {
      noteReuse(record, quote(type));
    }
    return deserialize(type, record.phase);
  }

  private boolean isOverwrittenByReading(String type) {
    Set<Effect> effects =
        TrustList.INSTANCE.effectsOf(Collections.singletonList(classes.get(type)), READ_FIELDS);
    return walk.heap.isValueType(type) || (effects != null && effects.contains(Effect.RESETS));
  }

  private void noteReuse(Thing record, String what) {
    if (record.phase.role == Role.READER) {
      walk.object(Claim.CUT, "the reader reuses one " + what + ", which may keep earlier records");
    }
  }

  /** Adds to the cell whatever the library may make from a class, or from an object's class. */
  void makeLike(Thing model, Step step, Cell into) {
    if (model.type.equals(Heap.CLASS) && model.detail == null) {
      throw new Unproven(step.subject() + " makes an object of a class that is chosen at run time");
    }
    boolean isClass = model.type.equals(Heap.CLASS);
    if (!isClass && !walk.heap.isJobObject(model)) {
      return;
    }
    String type = isClass ? String.valueOf(model.detail) : model.type;
    for (ClassInfo ancestor : classes.ancestry(type)) {
      if (ancestor.isEnum()) {
        walk.statics.constantsOf(ancestor, step.phase, into);
        return;
      }
    }
    if (isClass || classes.isSubtype(type, WRITABLE)) {
      into.accept(deserialize(type, step.phase));
    }
  }
}
