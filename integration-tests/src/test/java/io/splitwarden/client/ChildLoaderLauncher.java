package io.splitwarden.client;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * {@code ChildLoaderLauncher system|platform CLASS_PATH MAIN ARGS...} loads Hadoop and a driver in
 * a class loader of their own, as an application server or a workflow engine does.
 */
public final class ChildLoaderLauncher {
  private ChildLoaderLauncher() {}

  public static void main(String[] args) throws Exception {
    ClassLoader parent =
        args[0].equals("system")
            ? ClassLoader.getSystemClassLoader()
            : ClassLoader.getPlatformClassLoader();
    List<URL> urls = new ArrayList<>();
    for (String entry : args[1].split(File.pathSeparator, -1)) {
      urls.add(new File(entry).toURI().toURL());
    }
    ClassLoader child = new URLClassLoader(urls.toArray(URL[]::new), parent);
    Thread.currentThread().setContextClassLoader(child);
    child
        .loadClass(args[2])
        .getMethod("main", String[].class)
        .invoke(null, (Object) Arrays.copyOfRange(args, 3, args.length));
  }
}
