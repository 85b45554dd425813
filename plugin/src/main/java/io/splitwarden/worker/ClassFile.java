package io.splitwarden.worker;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.security.ProtectionDomain;
import java.util.jar.Manifest;
import org.apache.hadoop.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A class as it lies on the class path, read once for all the tasks that define it. */
final class ClassFile {
  private static final int BUFFER_BYTES = 8192;

  final byte[] bytes;
  final URL source;
  final @Nullable Manifest manifest;

  ClassFile(URL url, String resource) throws IOException {
    URLConnection connection = url.openConnection();
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    IOUtils.copyBytes(connection.getInputStream(), content, BUFFER_BYTES, true);
    bytes = content.toByteArray();
    source = sourceOf(url, resource).toURI().toURL();
    manifest =
        connection instanceof JarURLConnection
            ? ((JarURLConnection) connection).getManifest()
            : null;
  }

  static String resourceName(String className) {
    return className.replace('.', '/') + ".class";
  }

  /** The jar or folder in which the resource was found. */
  static File sourceOf(URL url, String resource) throws IOException {
    if (url.getProtocol().equals("jar")) {
      return fileOf(((JarURLConnection) url.openConnection()).getJarFileURL());
    }
    String path = fileOf(url).getPath();
    return new File(path.substring(0, path.length() - resource.length()));
  }

  static File sourceOf(ProtectionDomain domain) {
    return fileOf(domain.getCodeSource().getLocation());
  }

  private static File fileOf(URL url) {
    return new File(URI.create(url.toString()).getPath());
  }
}
