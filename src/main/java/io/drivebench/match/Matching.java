package io.drivebench.match;

import io.drivebench.model.Measurement;
import io.drivebench.model.Result;
import io.drivebench.model.Run;
import io.drivebench.model.TestSpec;
import io.drivebench.support.UsageException;
import io.drivebench.workload.Option;
import io.drivebench.workload.Workloads;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Finds our test behind a result. Nothing of it is stored, so better matching needs no migration. */
public record Matching(Workloads workloads) {

    /** Our own results match their own test. Where this is empty, {@link Source#comparisonHash} is the key. */
    public Optional<Match> match(Measurement measurement, Result result) {
        return translate(measurement, result)
                .flatMap(found -> checked(found.test()).map(test -> new Match(test, found.metric())));
    }

    /** The test as far as the result states it, not yet checked against the workload or filled with defaults. */
    public static Optional<Match> translate(Measurement measurement, Result result) {
        TestSpec own = measurement.test();
        if (own != null) {
            return Optional.of(new Match(own, result.metric()));
        }
        if (result.series() != null || result.text() != null) {
            return Optional.empty();
        }
        if (result.source().containsKey(Source.TEST)) {
            return exported(result);
        }
        if (result.source().containsKey(Source.FIGURE)) {
            return RawIoTests.match(result);
        }
        return PhoronixFio.of(result)
                .flatMap(PhoronixFio::match)
                .or(() -> PhoronixWordings.match(result))
                .or(() -> RawIoTests.matchOwnWording(result));
    }

    /** The ids of the workloads that a run's tests {@linkplain #translate translate} to, each once. */
    public static List<String> workloadsOf(Run run) {
        Set<String> found = new LinkedHashSet<>();
        for (Measurement measurement : run.measurements()) {
            if (measurement.test() != null) {
                found.add(measurement.test().workload());
                continue;
            }
            for (Result result : measurement.results()) {
                // An exported test begins with its workload, and parsing all of a large import's would be slow.
                String exported = Source.get(result, Source.TEST);
                int colon = exported.indexOf(':');
                if (colon < 0 || !found.contains(exported.substring(0, colon))) {
                    translate(measurement, result)
                            .ifPresent(match -> found.add(match.test().workload()));
                }
            }
        }
        return List.copyOf(found);
    }

    /** What a reader must know about an imported figure before setting it beside ours. */
    public List<String> footnotes(Result result) {
        if (result.series() != null) {
            return List.of();
        }
        return result.source().containsKey(Source.FIGURE)
                ? RawIoTests.footnotes(result)
                : PhoronixFio.of(result)
                        .map(PhoronixFio::footnotes)
                        .or(() ->
                                PhoronixWordings.match(result).map(match -> PhoronixProfiles.footnotes(match, result)))
                        .orElse(List.of());
    }

    /** The tests of any run, measured or imported, for "Run these tests on my drive". */
    public RunTests testsOf(Run run) {
        Set<TestSpec> tests = new LinkedHashSet<>();
        Set<String> unmatched = new LinkedHashSet<>();
        Consumer<TestSpec> own =
                test -> checked(test).ifPresentOrElse(tests::add, () -> unmatched.add(test.toString()));
        if (run.plan() != null) {
            run.plan().tests().forEach(own);
        }
        for (Measurement measurement : run.measurements()) {
            if (measurement.test() != null) {
                own.accept(measurement.test());
                continue;
            }
            Optional<Match> match = measurement.results().stream()
                    .flatMap(result -> match(measurement, result).stream())
                    .findFirst();
            if (match.isPresent()) {
                tests.add(match.get().test());
            } else if (!measurement.results().isEmpty()
                    && !Source.isAuxiliary(measurement.results().get(0))) {
                Result first = measurement.results().get(0);
                unmatched.add(first.title() + (first.description().isEmpty() ? "" : ": " + first.description()));
            }
        }
        return new RunTests(List.copyOf(tests), List.copyOf(unmatched));
    }

    private static Optional<Match> exported(Result result) {
        try {
            return Optional.of(
                    new Match(TestSpec.parse(Source.get(result, Source.TEST)), Source.get(result, Source.METRIC)));
        } catch (UsageException e) {
            return Optional.empty();
        }
    }

    /** A file size or a duration that we cannot run does not make it another test. */
    private Optional<TestSpec> checked(TestSpec test) {
        return workloads
                .spelledOut(test)
                .or(() -> workloads.find(test.workload()).flatMap(workload -> {
                    Map<String, String> options = new LinkedHashMap<>(test.options());
                    workload.options().stream()
                            .filter(option -> !option.identifying() && option.type() != Option.Type.CHOICE)
                            .forEach(option -> options.remove(option.key()));
                    return workloads.spelledOut(new TestSpec(test.workload(), options));
                }));
    }
}
