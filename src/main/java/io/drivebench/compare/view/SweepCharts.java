package io.drivebench.compare.view;

import io.drivebench.compare.data.ChartText;
import io.drivebench.compare.data.ComparedResult;
import io.drivebench.compare.data.ComparedResult.Kind;
import io.drivebench.compare.data.Entry;
import io.drivebench.compare.data.OptionValue;
import io.drivebench.compare.data.TestDescriptor;
import io.drivebench.plan.SweepFinder;
import io.drivebench.support.Items;
import io.drivebench.support.Sentences;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Makes one result of the points of a sweep. */
public final class SweepCharts {

    private SweepCharts() {}

    /** Each sweep takes the place of its first point; other results stay as they are. */
    public static List<ComparedResult> merge(List<ComparedResult> results) {
        Map<String, ComparedResult> byKey = new HashMap<>();
        List<ComparedResult> candidates = Items.filter(results, SweepCharts::canBeSwept);
        candidates.forEach(result -> byKey.put(result.key(), result));
        var lines = SweepFinder.find(
                Items.map(candidates, ComparedResult::key),
                key -> numericOptions(Objects.requireNonNull(byKey.get(key))),
                (key, option) -> without(Objects.requireNonNull(byKey.get(key)), option));
        Map<Object, List<ComparedResult>> groups = Items.grouped(
                results, result -> Objects.<Object>requireNonNullElse(lines.get(result.key()), result.key()));
        List<ComparedResult> merged = new ArrayList<>();
        groups.forEach((group, points) -> {
            if (group instanceof SweepFinder.Line<?> line && isSweep(points, line.option())) {
                merged.add(sweep(points, line.option()));
                // A reference range belongs to one point, and needs that point's own chart.
                merged.addAll(Items.filter(points, SweepCharts::hasReferences));
            } else {
                merged.addAll(points);
            }
        });
        return merged;
    }

    private static boolean canBeSwept(ComparedResult result) {
        return result.kind() == Kind.VALUE
                && !result.condensed()
                && !result.subject().key().workload().isEmpty()
                && result.entries().stream().noneMatch(entry -> entry.text() != null);
    }

    private static List<String> numericOptions(ComparedResult result) {
        return result.subject().settings().entrySet().stream()
                .filter(option -> option.getValue().isNumeric())
                .map(Map.Entry::getKey)
                .toList();
    }

    private static List<Object> without(ComparedResult result, String option) {
        TestDescriptor test = result.subject();
        Map<String, OptionValue> rest = new HashMap<>(test.settings());
        rest.remove(option);
        return List.of(
                test.workload(),
                test.version(),
                test.metric(),
                result.unit(),
                result.direction(),
                value(result, option).unit(),
                rest);
    }

    /** Runs that each chose another value have not swept it. */
    private static boolean isSweep(List<ComparedResult> points, String option) {
        long places =
                points.stream().map(point -> value(point, option)).distinct().count();
        return places == points.size() && hasLine(Items.flatMap(points, ComparedResult::scored));
    }

    private static boolean hasLine(List<Entry> entries) {
        return Items.grouped(entries, Entry::label).values().stream()
                .anyMatch(own -> own.size() >= SweepFinder.LEAST_POINTS);
    }

    private static Optional<OptionValue> depth(ComparedResult point) {
        return Optional.ofNullable(point.subject().key().options().get("depth"));
    }

    private static boolean hasReferences(ComparedResult point) {
        return point.notes().stream().anyMatch(note -> note.kind() == ChartText.REFERENCES);
    }

    private static OptionValue value(ComparedResult point, String option) {
        return Objects.requireNonNull(point.subject().settings().get(option));
    }

    private static ComparedResult sweep(List<ComparedResult> unsorted, String option) {
        List<ComparedResult> points = unsorted.stream()
                .sorted(Comparator.comparingDouble(point -> value(point, option).number()))
                .toList();
        ComparedResult sweep = joined(points, option);
        List<ComparedResult> children = new ArrayList<>();
        boolean alongDepth = Items.grouped(points, SweepCharts::depth).size() == points.size();
        List<Entry> loaded =
                alongDepth && sweep.subject().rank() == 0 && sweep.quantity().isRate()
                        ? Items.filter(
                                sweep.scored(),
                                entry -> entry.requireScore().value() > 0 && entry.meanLatencyMicros() > 0)
                        : List.of();
        if (hasLine(loaded)) {
            Kind kind = Kind.LATENCY_BY_THROUGHPUT;
            children.add(sweep.child(kind, kind.name(), Sentences.of(ChartText.LATENCY_BY_THROUGHPUT), loaded));
        }
        Items.grouped(Items.flatMap(points, ComparedResult::children), child -> List.of(child.kind(), child.unit()))
                .values()
                .forEach(alike -> children.addAll(children(alike, option)));
        return sweep.withChildren(children);
    }

    /** The sweeps of the latency figures stand for the points' percentiles; temperatures have a view of their own. */
    private static List<ComparedResult> children(List<ComparedResult> alike, String option) {
        return switch (alike.get(0).kind()) {
            case COST, LATENCY_OVER_TIME -> List.of(joined(alike, option));
            case LATENCY_PERCENTILES, LATENCY_BY_THROUGHPUT, TEMPERATURE -> List.of();
            case VALUE, SERIES, MONITOR, SUSTAINED_WRITE -> alike;
        };
    }

    private static ComparedResult joined(List<ComparedResult> points, String option) {
        List<Entry> entries = new ArrayList<>();
        for (ComparedResult point : points) {
            OptionValue value = value(point, option);
            point.entries()
                    .forEach(entry -> entries.add(entry.withGroup(value.text())
                            .withPoint(new Entry.Fact(option, value))
                            .withFootnotes(Items.filter(
                                    entry.footnotes(), fact -> !fact.label().equals(option)))));
        }
        return OptionGrouping.joined(points, option, entries)
                .withKind(points.get(0).kind());
    }
}
