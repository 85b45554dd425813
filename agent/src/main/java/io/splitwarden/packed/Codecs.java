package io.splitwarden.packed;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** The codec for each type that a JSON record can hold. */
final class Codecs {
  private Codecs() {}

  /** Appends the names and types of any fields to the schema. */
  static Codec of(Type type, Predicate<Class<?>> omitted, StringBuilder schema) {
    if (type instanceof ParameterizedType) {
      Type[] arguments = ((ParameterizedType) type).getActualTypeArguments();
      Codec values = of(arguments[arguments.length - 1], omitted, schema);
      return arguments.length == 1 ? new Lists(values) : new Maps(values);
    }
    if (type == String.class) {
      return scalar((value, out) -> out.text((String) value), Unpacker::text);
    }
    if (type == long.class || type == Long.class) {
      return scalar((value, out) -> out.number((Long) value), Unpacker::number);
    }
    if (type == int.class || type == Integer.class) {
      return scalar((value, out) -> out.number((Integer) value), in -> (int) in.number());
    }
    if (type == boolean.class || type == Boolean.class) {
      return scalar((value, out) -> out.number((Boolean) value ? 1 : 0), in -> in.number() != 0);
    }
    if (type == double.class || type == Double.class) {
      return scalar(
          (value, out) -> out.number(Double.doubleToLongBits((Double) value)),
          in -> Double.longBitsToDouble(in.number()));
    }
    return new Fields((Class<?>) type, omitted, schema);
  }

  private static Codec scalar(
      BiConsumer<Object, Packer> writer, Function<Unpacker, Object> reader) {
    return new Codec() {
      @Override
      public void write(Object value, Packer out) {
        writer.accept(value, out);
      }

      @Override
      public Object read(Unpacker in) {
        return reader.apply(in);
      }
    };
  }

  private static final class Lists implements Codec {
    private final Codec items;

    Lists(Codec items) {
      this.items = items;
    }

    @Override
    public void write(Object list, Packer out) throws ReflectiveOperationException {
      out.number(((List<?>) list).size());
      for (Object item : (List<?>) list) {
        items.writeNullable(item, out);
      }
    }

    @Override
    public Object read(Unpacker in) throws ReflectiveOperationException {
      List<Object> list = new ArrayList<>();
      for (long left = in.number(); left > 0; left--) {
        list.add(items.readNullable(in));
      }
      return list;
    }
  }

  private static final class Maps implements Codec {
    private final Codec values;

    Maps(Codec values) {
      this.values = values;
    }

    @Override
    public void write(Object map, Packer out) throws ReflectiveOperationException {
      out.number(((Map<?, ?>) map).size());
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) map).entrySet()) {
        out.text((String) entry.getKey());
        values.writeNullable(entry.getValue(), out);
      }
    }

    @Override
    public Object read(Unpacker in) throws ReflectiveOperationException {
      Map<String, Object> map = new LinkedHashMap<>();
      for (long left = in.number(); left > 0; left--) {
        map.put(in.text(), values.readNullable(in));
      }
      return map;
    }
  }
}
