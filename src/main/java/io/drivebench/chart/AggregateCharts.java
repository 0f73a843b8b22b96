package io.drivebench.chart;

import io.drivebench.chart.ChartTheme.Ink;
import io.drivebench.compare.data.Aggregate;
import io.drivebench.compare.data.Aggregate.Value;
import io.drivebench.compare.data.ComparedRun;
import io.drivebench.compare.options.RunOrder;
import io.drivebench.compare.options.ViewOptions;
import io.drivebench.compare.options.ViewSwitch;
import io.drivebench.support.Items;
import io.drivebench.support.Quantities;
import io.drivebench.support.Sentences;
import io.drivebench.wording.ResultText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jfree.chart.plot.RingPlot;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.general.DefaultPieDataset;

/** Draws the figures that sum up many results. */
final class AggregateCharts {
    private static final double RING_HEIGHT = 170;

    private AggregateCharts() {}

    static Body bars(Aggregate aggregate, ViewOptions options) {
        List<Value> values = new ArrayList<>(aggregate.values());
        boolean arranged = options.runOrder() != RunOrder.GIVEN
                || !options.order().isEmpty()
                || options.has(ViewSwitch.REVERSE_RUNS);
        if (!arranged || options.has(ViewSwitch.SORT_BY_VALUE)) {
            values.sort(Comparator.comparingDouble(value -> -value.value()));
        }
        return ValueCharts.bars(Items.map(values, AggregateCharts::row), options, List.of());
    }

    private static Row row(Value value) {
        Double error = value.standardError();
        Text text = new Text()
                .line(Quantities.figure(value.value()), TextStyle.STRONG, Ink.TEXT)
                .then(error == null ? "" : "SE ±" + Quantities.figure(error), TextStyle.SMALL, Ink.MUTED);
        return new Row("", value.run().name(), value.run(), ValueCharts.bar(value.value(), error), text);
    }

    static Body pie(Aggregate counts) {
        double total = Items.sum(counts.values(), Value::value);
        if (total == 0) {
            Text none = Text.muted("None: the trials set no run apart in any result.");
            return Body.of(none, Legend.NONE, none::plain, List.of());
        }
        Legend legend = new Legend(Items.map(counts.values(), value -> {
            Text text = Legend.name(value.run(), value.run().name())
                    .then(String.valueOf(Math.round(value.value())), TextStyle.STRONG, Ink.TEXT)
                    .then(Math.round(100 * value.value() / total) + "%", TextStyle.SMALL, Ink.MUTED);
            return new Legend.Item(value.run().index(), Patterns.line(0, 10), false, text);
        }));
        return new Body(
                (theme, shown) -> ring(counts, theme), null, width -> RING_HEIGHT, legend, legend::describe, List.of());
    }

    /** Rows on one axis: unlike a radar chart's area, they do not depend on their order. */
    static Body overview(List<Aggregate> overview, List<ComparedRun> runs, ViewOptions options) {
        List<Row> rows = Items.map(overview, row -> {
            String about = ResultText.description(row);
            String name = Sentences.of(row.heading()) + (about.isEmpty() ? "" : " (" + about + ")");
            return new Row("", name, null, new Mark.Runs(row.values()), new Text());
        });
        DoubleSummaryStatistics all = Rows.extent(rows);
        Rows panel = Rows.onAxis(
                rows,
                options.scale().isLogarithmic(true)
                        ? Scale.logarithmic(Math.min(all.getMin(), 0.95), Math.max(all.getMax(), 1), "×")
                        : Scale.linear(0, Math.max(all.getMax(), 1), "×"));
        Set<Integer> plotted = overview.stream()
                .flatMap(row -> row.values().stream())
                .map(value -> value.run().index())
                .collect(Collectors.toSet());
        Legend legend = new Legend(runs.stream()
                .filter(run -> plotted.contains(run.index()))
                .map(run -> new Legend.Item(run.index(), null, true, Legend.name(run, run.name())))
                .toList());
        return Body.of(panel, legend, () -> Items.join("; ", overview, AggregateCharts::describe), List.of());
    }

    private static String describe(Aggregate row) {
        return Sentences.of(row.heading()) + ": "
                + Items.join(", ", row.values(), value -> value.run().name() + " " + Quantities.figure(value.value()));
    }

    private static RingPlot ring(Aggregate counts, ChartTheme theme) {
        DefaultPieDataset<Integer> data = new DefaultPieDataset<>();
        counts.values().stream()
                .filter(value -> value.value() > 0)
                .forEach(value -> data.setValue(Integer.valueOf(value.run().index()), value.value()));
        RingPlot ring = new RingPlot(data);
        ring.setBackgroundPaint(null);
        ring.setOutlineVisible(false);
        ring.setShadowPaint(null);
        ring.setLabelGenerator(null);
        // The sections' bounds overlap, so each one's tooltip lists all of them.
        ring.setToolTipGenerator((unused, section) ->
                Items.join("\n", counts.values(), value -> value.run().name() + ": " + Math.round(value.value())));
        ring.setSeparatorsVisible(false);
        ring.setSectionDepth(0.45);
        ring.setInteriorGap(0.02);
        ring.setInsets(RectangleInsets.ZERO_INSETS);
        ring.setDefaultSectionOutlinePaint(theme.colour(Ink.BACKGROUND));
        ring.setDefaultSectionOutlineStroke(Patterns.line(0, 2));
        ring.setSectionOutlinesVisible(data.getItemCount() > 1);
        data.getKeys().forEach(colour -> ring.setSectionPaint(colour, theme.run(colour)));
        return ring;
    }
}
