package io.drivebench.answer;

import io.drivebench.compare.Comparison;
import io.drivebench.compare.data.ComparedRun;
import io.drivebench.compare.data.Gap;
import io.drivebench.compare.options.ViewOptions;
import io.drivebench.model.Change;
import io.drivebench.model.Measurement;
import io.drivebench.model.Run;
import io.drivebench.model.RunStatus;
import io.drivebench.workload.Workloads;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Compares a run with the earlier run of its drive that has most of its tests; of several, the latest. */
public final class Changes {
    private static final String VERIFIED = "verified";

    private Changes() {}

    /** Takes the runs of the drive, which also show how much it varies; those that are not earlier are ignored. */
    public static Optional<Change> of(Run run, List<Run> history, Workloads workloads) {
        Set<List<String>> tests = sound(run).keySet();
        List<Run> earlier =
                history.stream().filter(other -> endedBefore(other, run)).toList();
        return earlier.stream()
                .filter(other -> !Collections.disjoint(sound(other).keySet(), tests))
                .max(Comparator.comparingLong((Run other) -> sound(other).keySet().stream()
                                .filter(tests::contains)
                                .count())
                        .thenComparing(other -> Objects.requireNonNull(other.started())))
                .flatMap(before -> judged(
                        Comparison.of(
                                List.of(onlySound(run), onlySound(before)), ViewOptions.DEFAULT, workloads, earlier),
                        before));
    }

    private static Optional<Change> judged(Comparison comparison, Run before) {
        ComparedRun now = comparison.allRuns().get(0);
        ComparedRun then = comparison.allRuns().get(1);
        List<Change.InTest> tests = comparison.results().stream()
                .flatMap(result -> result.entriesOf(now).stream()
                        .filter(entry -> entry.result()
                                .equals(entry.measurement().results().get(0)))
                        .flatMap(entry -> comparison.gap(now, then, result).flatMap(Changes::amount).stream()
                                .map(amount -> new Change.InTest(
                                        entry.result().title(), entry.result().description(), amount))))
                .toList();
        return comparison
                .gap(now, then)
                .flatMap(Changes::amount)
                .map(overall -> new Change(
                        Objects.requireNonNull(before.started()), overall, tests, Change.Conditions.of(before)));
    }

    private static Optional<Change.Amount> amount(Gap gap) {
        Gap.Range range = gap.range();
        Change.Outcome outcome = switch (gap.outcome()) {
            case SLOWER -> Change.Outcome.SLOWER;
            case FASTER -> Change.Outcome.FASTER;
            case SAME, UNDECIDED -> range == null ? Change.Outcome.UNTESTED : Change.Outcome.WITHIN_NOISE;
        };
        return Double.isFinite(gap.ratio())
                ? Optional.of(new Change.Amount(
                        outcome, gap.ratio(), range == null ? null : range.low(), range == null ? null : range.high()))
                : Optional.empty();
    }

    /** Two folders of one drive that are tested head to head do not count as earlier runs of each other. */
    private static boolean endedBefore(Run other, Run run) {
        Instant began = other.started();
        return began != null
                && run.started() != null
                && other.id() != run.id()
                && other.status() != RunStatus.RUNNING
                && began.isBefore(run.started())
                && (run.measurements().stream().allMatch(measurement -> measurement.pairing() == null)
                        || Duration.between(began, run.started()).toMillis() / 1000.0 >= other.seconds());
    }

    private static Run onlySound(Run run) {
        return run.toBuilder().measurements(List.copyOf(sound(run).values())).build();
    }

    /** The finished tests whose figures are the drive's, by name; of repeats, the last. */
    private static Map<List<String>, Measurement> sound(Run run) {
        Map<List<String>, Measurement> tests = new LinkedHashMap<>();
        for (Measurement measurement : run.measurements()) {
            if (measurement.status() == Measurement.Status.COMPLETE && !measurement.voided()) {
                measurement.results().stream()
                        .limit(1)
                        // The size that a capacity check verified is no speed.
                        .filter(result ->
                                result.score() != null && !result.metric().equals(VERIFIED))
                        .forEach(result -> tests.put(List.of(result.title(), result.description()), measurement));
            }
        }
        return tests;
    }
}
