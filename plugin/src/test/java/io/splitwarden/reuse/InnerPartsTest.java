package io.splitwarden.reuse;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.worker.StockChild;
import java.io.File;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class InnerPartsTest {
  @Test
  void namesAPartThatThisHadoopLacks() throws Exception {
    List<URL> classPath = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      classPath.add(new File(entry).toURI().toURL());
    }

    try (URLClassLoader laterHadoop =
        new URLClassLoader(
            classPath.toArray(new URL[0]), ClassLoader.getSystemClassLoader().getParent()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(StockChild.MAIN_CLASS)) {
              throw new ClassNotFoundException(name);
            }
            return super.findClass(name);
          }
        }) {
      Method problems = laterHadoop.loadClass(InnerParts.class.getName()).getMethod("problems");
      FutureTask<Object> check = new FutureTask<>(() -> problems.invoke(null));
      Thread thread = new Thread(check);
      thread.setContextClassLoader(laterHadoop);
      thread.start();

      assertThat(check.get().toString()).contains("lacks", StockChild.MAIN_CLASS);
    }
  }
}
