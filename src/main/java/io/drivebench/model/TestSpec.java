package io.drivebench.model;

import io.drivebench.support.Ordered;
import io.drivebench.support.UsageException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** A test: a workload and its options, as typed on the command line. */
public record TestSpec(String workload, Map<String, String> options) {
    public TestSpec {
        options = Ordered.copyOf(options);
    }

    /** Reads {@code io:pattern=rand-read,block=4k}. A backslash keeps a comma inside a value. */
    public static TestSpec parse(String text) {
        int colon = text.indexOf(':');
        Map<String, String> options = new LinkedHashMap<>();
        // A plain comma needs no regular expression, and a large import parses a test for each value.
        String comma = text.contains("\\") ? "(?<!\\\\)," : ",";
        for (String pair : colon < 0 ? new String[0] : text.substring(colon + 1).split(comma, -1)) {
            if (pair.isBlank()) {
                continue;
            }
            int equals = pair.indexOf('=');
            if (equals < 0) {
                throw new UsageException(
                        "\"" + pair.strip() + "\" in the test \"" + text + "\" has no value.",
                        "Write options as KEY=VALUE, for example io:pattern=rand-read,block=4k.");
            }
            String key = pair.substring(0, equals).strip();
            if (options.put(key, pair.substring(equals + 1).strip().replace("\\,", ",")) != null) {
                throw new UsageException("The test \"" + text + "\" sets " + key + " twice.", "Keep one of them.");
            }
        }
        return new TestSpec((colon < 0 ? text : text.substring(0, colon)).strip(), options);
    }

    public TestSpec with(String key, String value) {
        return new TestSpec(workload, Ordered.with(options, key, value));
    }

    /** The form that {@link #parse} reads. */
    @Override
    public String toString() {
        return options.isEmpty()
                ? workload
                : options.entrySet().stream()
                        .map(option -> option.getKey() + "=" + option.getValue().replace(",", "\\,"))
                        .collect(Collectors.joining(",", workload + ":", ""));
    }
}
