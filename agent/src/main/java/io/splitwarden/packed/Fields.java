package io.splitwarden.packed;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Packs an object as the values of its fields, in order and without their names. */
final class Fields implements Codec {
  private final Constructor<?> constructor;
  private final List<Field> fields = new ArrayList<>();
  private final List<Codec> codecs = new ArrayList<>();

  Fields(Class<?> type, Predicate<Class<?>> omitted, StringBuilder schema) {
    try {
      constructor = type.getDeclaredConstructor();
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(type + " cannot be packed", e);
    }
    constructor.setAccessible(true);
    schema.append('{');
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        boolean isData = (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0;
        if (isData && !omitted.test(field.getType())) {
          field.setAccessible(true);
          schema.append(field.getName()).append(':').append(field.getGenericType()).append(' ');
          fields.add(field);
          codecs.add(Codecs.of(field.getGenericType(), omitted, schema));
        }
      }
    }
    schema.append('}');
  }

  @Override
  public void write(Object value, Packer out) throws ReflectiveOperationException {
    for (int i = 0; i < fields.size(); i++) {
      codecs.get(i).writeNullable(fields.get(i).get(value), out);
    }
  }

  @Override
  public Object read(Unpacker in) throws ReflectiveOperationException {
    Object value = constructor.newInstance();
    for (int i = 0; i < fields.size(); i++) {
      fields.get(i).set(value, codecs.get(i).readNullable(in));
    }
    return value;
  }
}
