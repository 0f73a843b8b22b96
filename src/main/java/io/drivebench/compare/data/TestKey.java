package io.drivebench.compare.data;

import io.drivebench.support.Ordered;
import java.util.Map;

/**
 * Equal for results of the same test, whichever run or program measured them.
 *
 * @param workload empty for a test that matches no workload
 * @param options the identifying options, by key
 * @param variant tells apart tests that match no workload, and those that one run holds with different other options
 */
public record TestKey(String workload, Map<String, OptionValue> options, String variant) {
    public TestKey {
        options = Ordered.copyOf(options);
    }

    public static TestKey unmatched(String variant) {
        return new TestKey("", Map.of(), variant);
    }

    public TestKey withVariant(String variant) {
        return new TestKey(workload, options, variant);
    }
}
