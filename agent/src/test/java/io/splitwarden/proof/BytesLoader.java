package io.splitwarden.proof;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Map;

/** Offers class files from memory, ahead of the test's own, to be read and never loaded. */
final class BytesLoader extends ClassLoader {
  private final Map<String, byte[]> classFiles;

  BytesLoader(Map<String, byte[]> classFiles) {
    super(BytesLoader.class.getClassLoader());
    this.classFiles = classFiles;
  }

  @Override
  public InputStream getResourceAsStream(String name) {
    byte[] bytes = classFiles.get(name.replace(".class", ""));
    return bytes == null ? super.getResourceAsStream(name) : new ByteArrayInputStream(bytes);
  }
}
