package io.splitwarden.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.apache.hadoop.conf.Configuration;

/** Writes each task's job.xml. Few values differ between tasks, so the rest are encoded once. */
final class JobFile {
  private static final byte[] HEAD =
      "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"no\"?><configuration>\n"
          .getBytes(UTF_8);
  private static final byte[] TAIL = "</configuration>".getBytes(UTF_8);

  private final XMLOutputFactory writers = XMLOutputFactory.newFactory();
  private final Map<String, Map.Entry<String, byte[]>> encoded = new HashMap<>();
  private final ByteArrayOutputStream content = new ByteArrayOutputStream();

  synchronized void write(Configuration job, OutputStream out) throws IOException {
    Set<String> finalKeys = job.getFinalParameters();
    content.reset();
    content.write(HEAD);
    for (Map.Entry<String, String> property : job) {
      String key = property.getKey();
      Map.Entry<String, byte[]> known = encoded.get(key);
      if (known == null || !known.getKey().equals(property.getValue())) {
        byte[] xml = encode(property, finalKeys.contains(key), job.getPropertySources(key));
        known = new SimpleImmutableEntry<>(property.getValue(), xml);
        encoded.put(key, known);
      }
      content.write(known.getValue());
    }
    content.write(TAIL);
    content.writeTo(out);
  }

  private byte[] encode(Map.Entry<String, String> property, boolean isFinal, String[] sources)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      XMLStreamWriter xml = writers.createXMLStreamWriter(bytes, UTF_8.name());
      xml.writeStartElement("property");
      element(xml, "name", property.getKey());
      element(xml, "value", property.getValue());
      element(xml, "final", Boolean.toString(isFinal));
      for (String source : sources == null ? new String[0] : sources) {
        element(xml, "source", source);
      }
      xml.writeEndElement();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IOException("cannot write " + property.getKey() + " to job.xml", e);
    }
    bytes.write('\n');
    return bytes.toByteArray();
  }

  private static void element(XMLStreamWriter xml, String name, String text)
      throws XMLStreamException {
    xml.writeStartElement(name);
    xml.writeCharacters(text);
    xml.writeEndElement();
  }
}
