package io.drivebench.chart;

import io.drivebench.chart.LinePlot.Line;
import io.drivebench.chart.PointLabels.Emphasis;
import io.drivebench.chart.PointLabels.Label;
import io.drivebench.chart.Slices.Stop;
import io.drivebench.compare.data.ComparedResult;
import io.drivebench.compare.data.Entry;
import io.drivebench.compare.options.ViewOptions;
import io.drivebench.stats.Knee;
import io.drivebench.support.Items;
import io.drivebench.support.Quantities;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;

/** A depth sweep as latency against throughput, with each run's knee. */
final class KneeChart {

    private static final String NOTE =
            "The figures are queue depths. Past the knee, a deeper queue adds more waiting than speed.";

    private KneeChart() {}

    static Body of(ComparedResult sweep, ViewOptions options) {
        List<Entry> all = sweep.entries();
        Scale x = GroupLines.scale(sweep, options, false).padded();
        Scale y = Scale.forLatencies(
                all.stream().mapToDouble(Entry::meanLatencyMicros).summaryStatistics(), options.scale());
        List<Line> lines = new ArrayList<>();
        List<Legend.Item> legend = new ArrayList<>();
        List<Label> labels = new ArrayList<>();
        List<Stop> stops = new ArrayList<>();
        Map<String, List<Entry>> runs = Items.grouped(all, Entry::label);
        // Several runs lie close together until their knees, so only those and their ends are named.
        boolean alone = runs.size() == 1;
        runs.forEach((name, entries) -> {
            List<Entry> trusted =
                    Items.filter(entries, entry -> !entry.measurement().voided());
            OptionalInt found = Knee.of(
                    trusted.stream().mapToDouble(KneeChart::throughput).toArray(),
                    trusted.stream().mapToDouble(Entry::meanLatencyMicros).toArray());
            Entry knee = found.isPresent() && trusted.size() > 2 ? trusted.get(found.getAsInt()) : null;
            Points points = new Points();
            for (Entry entry : entries) {
                double place = x.place(throughput(entry));
                points.add(place, entry.meanLatencyMicros());
                boolean atKnee = knee != null && entry.group().equals(knee.group());
                labels.add(new Label(
                        place,
                        y.place(entry.meanLatencyMicros()),
                        atKnee
                                ? "knee: " + entry.group()
                                : alone || points.size() == entries.size() ? entry.group() : "",
                        atKnee ? Emphasis.SINGLED_OUT : ValueLabels.emphasis(entry, entries)));
                stops.add(new Stop(
                        place, y.place(entry.meanLatencyMicros()), name + "\n" + figures(entry, sweep.unit())));
            }
            lines.add(GroupLines.line(entries, points));
            String noKnee = trusted.size() < entries.size()
                    ? "No knee is marked, since some figures are invalid"
                    : "No knee among these depths";
            legend.add(GroupLines.item(entries, knee != null ? "Knee at " + figures(knee, sweep.unit()) : noKnee));
        });
        LinePlot plot = new LinePlot(x, sweep.unit(), y, lines);
        plot.nameValues("Mean latency");
        labels.forEach(plot::addLabel);
        plot.setSlices(Slices.around(stops));
        Legend names = new Legend(legend);
        return Body.of(plot, names, names::describe, List.of(NOTE)).taller();
    }

    private static String figures(Entry entry, String unit) {
        return GroupLines.heading(entry).toLowerCase(Locale.ROOT) + ": " + Quantities.figure(throughput(entry)) + " "
                + unit + ", " + ValueLabels.latency(entry.meanLatencyMicros());
    }

    private static double throughput(Entry entry) {
        return entry.requireScore().value();
    }
}
