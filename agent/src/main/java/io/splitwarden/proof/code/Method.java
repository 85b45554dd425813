package io.splitwarden.proof.code;

import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodNode;

/** A method of a job class. */
public final class Method {
  public final ClassInfo owner;
  public final String name;
  public final String descriptor;
  private final MethodNode node;
  private @Nullable Body body;

  Method(ClassInfo owner, MethodNode node) {
    this.owner = owner;
    this.name = node.name;
    this.descriptor = node.desc;
    this.node = node;
  }

  public boolean isStatic() {
    return Modifier.isStatic(node.access);
  }

  public boolean isPrivate() {
    return Modifier.isPrivate(node.access);
  }

  public boolean isAbstract() {
    return Modifier.isAbstract(node.access);
  }

  boolean isPackagePrivate() {
    return (node.access & (Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE)) == 0;
  }

  public Body body(Budget budget) {
    if (Modifier.isNative(node.access)) {
      throw new Unproven(this + " is native code");
    }
    if (body == null) {
      body = new Body(this, node, budget);
    }
    return body;
  }

  @Override
  public String toString() {
    return Unproven.quote(owner.name + "." + name);
  }
}
