package io.drivebench.exchange.common;

import io.drivebench.model.Limits;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.util.StreamReaderDelegate;

/** Refuses an XML file as soon as it passes a limit, before its elements fill the memory. */
final class CountingXmlReader extends StreamReaderDelegate {
    private static final long MOST_ELEMENTS = 20 * Limits.VALUES;

    private final ResultFile file;
    private String element = "";
    private long elements;
    private long values;
    private long trials;
    private long samples;

    CountingXmlReader(XMLStreamReader xml, ResultFile file) {
        super(xml);
        this.file = file;
    }

    @Override
    public int next() throws XMLStreamException {
        int event = super.next();
        if (event == START_ELEMENT) {
            element = getLocalName();
            values += element.equals("Entry") ? 1 : 0;
            file.limit(values, Limits.VALUES, "values");
            file.limit(++elements, MOST_ELEMENTS, "XML elements");
        } else if (event == CHARACTERS && element.equals("RawString")) {
            trials += separators(':');
            file.limit(trials, Limits.TRIALS, "trials");
        } else if (event == CHARACTERS && element.equals("Value")) {
            samples += separators(',');
            file.limit(samples, Limits.SAMPLES, "samples");
        }
        return event;
    }

    private long separators(char separator) {
        return Numbers.separators(getText(), separator);
    }
}
