package io.drivebench.chart;

import io.drivebench.chart.LinePlot.Line;
import io.drivebench.chart.Slices.Stop;
import io.drivebench.compare.data.ComparedResult;
import io.drivebench.compare.data.ComparedRun;
import io.drivebench.compare.data.Entry;
import io.drivebench.compare.options.ValueScale;
import io.drivebench.compare.options.ViewOptions;
import io.drivebench.compare.options.ViewSwitch;
import io.drivebench.model.Direction;
import io.drivebench.model.Score;
import io.drivebench.model.Warning;
import io.drivebench.support.Items;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/** A line for each run along the points of a sweep, or the groups of a condensed result. */
final class GroupLines {

    private static final double FLAT_LINE = 20;

    private GroupLines() {}

    static Body of(ComparedResult result, ViewOptions options) {
        Map<String, List<Entry>> groups = Items.grouped(result.entries(), Entry::group);
        Scale x = result.isSweep()
                ? Scale.atValues(
                        Items.map(groups.values(), group -> point(group.get(0)).value()))
                : Scale.categories(List.copyOf(groups.keySet()));
        Map<String, Double> places = new LinkedHashMap<>();
        groups.keySet()
                .forEach(group -> places.put(group, x.ticks().get(places.size()).place()));
        List<Line> lines = new ArrayList<>();
        List<Legend.Item> legend = new ArrayList<>();
        Items.grouped(result.entries(), Entry::label).forEach((label, entries) -> {
            Points points = new Points();
            places.forEach((group, place) -> points.add(
                    place,
                    Items.find(entries, entry -> entry.group().equals(group))
                            .map(Entry::score)
                            .map(Score::value)
                            .orElse(Double.NaN)));
            lines.add(line(entries, options.has(ViewSwitch.CONNECT_GAPS) ? points.withoutGaps() : points));
            legend.add(item(entries, ""));
        });
        String option = result.isSweep() ? point(result.entries().get(0)).label() : "";
        LinePlot plot = new LinePlot(x, option, scale(result, options, true).roomy(), lines);
        plot.nameValues(result.unit());
        Items.grouped(result.scored(), Entry::label)
                .values()
                .forEach(line -> line.forEach(
                        entry -> plot.addValue(Objects.requireNonNull(places.get(entry.group())), entry, line)));
        plot.setSlices(Slices.at(() -> Items.map(
                groups.values(),
                group -> new Stop(
                        Objects.requireNonNull(places.get(group.get(0).group())),
                        heading(group.get(0)) + "\n"
                                + Items.join("\n", group, entry -> ValueLabels.spoken(entry, result.unit()))))));
        return Body.of(plot, new Legend(legend), () -> ValueLabels.describe(result), List.of());
    }

    /** A rate starts low and levels off, which reads best from zero; unless a whole line would then lie on the axis. */
    static Scale scale(ComparedResult result, ViewOptions options, boolean errorBars) {
        ToDoubleFunction<Entry> value = entry -> entry.requireScore().value();
        ValueScale chosen = options.scale();
        if (result.direction() == Direction.HIGHER_IS_BETTER) {
            DoubleSummaryStatistics tops = Items.grouped(result.scored(), Entry::label).values().stream()
                    .mapToDouble(own -> Items.max(own, value))
                    .summaryStatistics();
            chosen = chosen.isLogarithmic(tops.getMax() > FLAT_LINE * tops.getMin())
                    ? ValueScale.LOG
                    : ValueScale.LINEAR;
        }
        DoubleSummaryStatistics values =
                result.scored().stream().mapToDouble(value).summaryStatistics();
        if (errorBars) {
            for (Entry entry : result.scored()) {
                Double error = entry.requireScore().standardError();
                if (error != null && Double.isFinite(error)) {
                    values.accept(value.applyAsDouble(entry) + error);
                }
            }
        }
        return Scale.forValues(values, chosen);
    }

    /** "Queue depth 32". */
    static String heading(Entry entry) {
        Entry.Fact point = entry.point();
        return point == null ? entry.group() : point.label() + " " + entry.group();
    }

    static Entry.Fact point(Entry entry) {
        return Objects.requireNonNull(entry.point());
    }

    /** Takes the entries of one run. */
    static Line line(List<Entry> entries, Points points) {
        ComparedRun run = entries.get(0).run();
        return new Line(run.index(), points, Patterns.line(run.index(), run.highlighted() ? 3.5f : 2), true);
    }

    static Legend.Item item(List<Entry> entries, String remark) {
        ComparedRun run = entries.get(0).run();
        Text name = Legend.name(run, entries.get(0).label())
                .warning(Warning.codes(Items.flatMap(entries, Entry::warnings)), false)
                .small(remark);
        return new Legend.Item(run.index(), Patterns.line(run.index(), 2), true, name);
    }
}
