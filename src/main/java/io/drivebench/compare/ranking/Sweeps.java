package io.drivebench.compare.ranking;

import io.drivebench.compare.data.ComparedResult;
import io.drivebench.compare.data.OptionValue;
import io.drivebench.compare.data.TestKey;
import io.drivebench.plan.SweepFinder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Finds the tests that differ in one number alone, such as the depth, and so count as one. */
public final class Sweeps {
    private final Map<TestKey, SweepFinder.Line<TestKey>> sweepOf;

    Sweeps(List<ComparedResult> results) {
        sweepOf = SweepFinder.find(
                results.stream().map(result -> result.subject().key()).toList(),
                key -> key.options().entrySet().stream()
                        .filter(option -> option.getValue().isWhole())
                        .map(Map.Entry::getKey)
                        .toList(),
                Sweeps::without);
    }

    /** Takes one result for each test, and gives a list for each sweep and for each other test. */
    List<List<ComparedResult>> group(List<ComparedResult> tests) {
        if (tests.size() == 1) {
            return List.of(tests);
        }
        return List.copyOf(tests.stream()
                .collect(Collectors.groupingBy(
                        test -> sweepOf.getOrDefault(
                                test.subject().key(),
                                new SweepFinder.Line<>("", test.subject().key())),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
    }

    private static TestKey without(TestKey key, String option) {
        Map<String, OptionValue> rest = new HashMap<>(key.options());
        rest.remove(option);
        return new TestKey(key.workload(), rest, key.variant());
    }
}
