package io.drivebench.exchange.common;

import io.drivebench.support.Items;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** One element with what is inside it; an absent child reads as an empty one. */
public record XmlElement(String name, int line, String text, List<XmlElement> children) {
    /** Reads the element whose start tag is current, up to its end tag. */
    public static XmlElement read(XMLStreamReader xml, int linesBefore) throws XMLStreamException {
        String name = xml.getLocalName();
        int line = linesBefore + xml.getLocation().getLineNumber();
        StringBuilder text = new StringBuilder();
        List<XmlElement> children = new ArrayList<>();
        for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                children.add(read(xml, linesBefore));
            } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                // The indentation between elements would only be stripped again.
                if (!text.isEmpty() || !xml.isWhiteSpace()) {
                    text.append(xml.getText());
                }
            }
        }
        return new XmlElement(name, line, text.toString().strip(), children);
    }

    public List<XmlElement> all(String childName) {
        return Items.filter(children, child -> child.name.equals(childName));
    }

    public XmlElement child(String childName) {
        for (XmlElement child : children) {
            if (child.name.equals(childName)) {
                return child;
            }
        }
        return new XmlElement(childName, line, "", List.of());
    }

    public String text(String childName) {
        return child(childName).text;
    }
}
