package io.splitwarden.worker;

import static java.util.Collections.emptyMap;
import static java.util.Collections.emptySet;
import static java.util.Collections.singleton;
import static java.util.Collections.singletonMap;

import java.io.File;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Changes the copies that the JDK made, at its start, of the environment and the working folder.
 */
final class JdkProcessState {
  /** Runs in a loader of its own, so that the JDK is opened to it and not to the job's classes. */
  public static final class Opener implements Consumer<Field> {
    @Override
    public void accept(Field field) {
      field.setAccessible(true);
    }
  }

  private final Instrumentation instrumentation;
  private final boolean childrenFollow;
  private final Map<String, Field> opened = new HashMap<>();
  private @Nullable Consumer<Field> opener;

  JdkProcessState(Instrumentation instrumentation) throws ClassNotFoundException {
    this.instrumentation = instrumentation;
    childrenFollow = ChildEnvironment.install(instrumentation);
  }

  /** What {@code System.getenv} shows and child processes get. */
  @SuppressWarnings("unchecked")
  Map<String, String> environment() throws Exception {
    if (!childrenFollow) {
      throw new IOException("another agent loaded ProcessBuilder, so it cannot be changed");
    }
    Map<String, String> view = System.getenv();
    return (Map<String, String>) open(view.getClass(), "m").get(view);
  }

  void setWorkingFolder(Path folder) throws Exception {
    String path = folder.toString();
    System.setProperty("user.dir", path);
    // Java 8 reads the property each time.
    if (!new File("").getAbsolutePath().equals(path)) {
      Object files = open(File.class, fileSystemField()).get(null);
      open(files.getClass(), "userDir").set(files, path);
    }
    open(Members.type("sun.nio.fs.UnixFileSystem"), "defaultDirectory")
        .set(folder.getFileSystem(), path.getBytes(Charset.defaultCharset()));
    if (!new File("").getAbsolutePath().equals(path)
        || !Paths.get("").toAbsolutePath().equals(folder)) {
      throw new IOException("this Java keeps its working folder in an unknown place");
    }
  }

  /** Its name differs between releases. */
  private static String fileSystemField() throws NoSuchFieldException {
    return Arrays.stream(File.class.getDeclaredFields())
        .filter(field -> field.getType().getName().equals("java.io.FileSystem"))
        .findAny()
        .orElseThrow(() -> new NoSuchFieldException("the file system of java.io.File"))
        .getName();
  }

  private Field open(Class<?> owner, String name) throws Exception {
    Field field = opened.get(name);
    if (field == null) {
      field = owner.getDeclaredField(name);
      Consumer<Field> own = opener();
      if (!System.getProperty("java.specification.version").equals("1.8")) {
        openPackage(owner, own.getClass());
      }
      own.accept(field);
      opened.put(name, field);
    }
    return field;
  }

  private void openPackage(Class<?> inJdk, Class<?> to) throws Exception {
    Method getModule = Class.class.getMethod("getModule");
    Map<String, ?> opens =
        singletonMap(inJdk.getPackage().getName(), singleton(getModule.invoke(to)));
    Method redefine = Members.method(Instrumentation.class, "redefineModule", 6);
    Object[] changes = {
      getModule.invoke(inJdk), emptySet(), emptyMap(), opens, emptySet(), emptyMap()
    };
    Members.call(redefine, instrumentation, changes);
  }

  @SuppressWarnings("unchecked")
  private Consumer<Field> opener() throws IOException, ReflectiveOperationException {
    if (opener == null) {
      URL[] ownJar = {Opener.class.getProtectionDomain().getCodeSource().getLocation()};
      try (URLClassLoader loader = new URLClassLoader(ownJar, null)) {
        opener =
            loader
                .loadClass(Opener.class.getName())
                .asSubclass(Consumer.class)
                .getConstructor()
                .newInstance();
      }
    }
    return opener;
  }
}
