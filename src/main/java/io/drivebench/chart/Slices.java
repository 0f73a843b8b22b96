package io.drivebench.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jspecify.annotations.Nullable;

/** Cuts a plot into upright strips, each an entity with the values of every line in it. It draws nothing. */
final class Slices extends AbstractXYAnnotation {

    private static final long serialVersionUID = 1L;
    private static final double WIDTH = 12;
    /** More lines get wider strips, or their texts would be most of an HTML report. */
    private static final int MANY_LINES = 6;

    /** The values at one place on the level axis, or at one point if it has a height. */
    record Stop(double place, double height, String text) {
        Stop(double place, String text) {
            this(place, Double.NaN, text);
        }
    }

    /** A line with all its samples, not thinned, and how to format one of its values. */
    record Trace(String name, Points points, DoubleFunction<String> figure) {}

    private final transient BiFunction<Span, Integer, List<Stop>> stops;

    /** Takes the stops for the shown stretch and the number of strips that it has room for. */
    Slices(BiFunction<Span, Integer, List<Stop>> stops) {
        this.stops = stops;
    }

    static Slices at(List<Stop> stops) {
        return at(() -> stops);
    }

    /** For stops that are slow to word, which a chart that is only measured can do without. */
    static Slices at(Supplier<List<Stop>> stops) {
        return new Slices((shown, room) -> stops.get().stream()
                .sorted(Comparator.comparingDouble(Stop::place))
                .toList());
    }

    /** Squares around points, in the given order, for lines that do not run from left to right. */
    static Slices around(List<Stop> points) {
        return new Slices((shown, room) -> points);
    }

    /** A strip that holds several samples gives their mean and their range, so that no spike is lost. */
    static Slices along(List<Trace> traces, DoubleFunction<String> heading) {
        return new Slices((shown, room) -> {
            int strips = traces.size() > MANY_LINES ? Math.max(1, room / 3) : room;
            List<DoubleSummaryStatistics> places = statistics(strips);
            List<StringBuilder> texts =
                    Stream.generate(StringBuilder::new).limit(strips).toList();
            for (Trace trace : traces) {
                List<DoubleSummaryStatistics> values = statistics(strips);
                Points points = trace.points();
                for (int i = 0; i < points.size(); i++) {
                    if (shown.contains(points.x(i)) && Double.isFinite(points.y(i))) {
                        int strip = (int) Math.min(strips - 1, strips * (points.x(i) - shown.from()) / shown.length());
                        places.get(strip).accept(points.x(i));
                        values.get(strip).accept(points.y(i));
                    }
                }
                for (int strip = 0; strip < strips; strip++) {
                    if (values.get(strip).getCount() > 0) {
                        texts.get(strip).append('\n').append(line(trace, values.get(strip)));
                    }
                }
            }
            return IntStream.range(0, strips)
                    .filter(strip -> places.get(strip).getCount() > 0)
                    .mapToObj(strip -> {
                        double place = places.get(strip).getAverage();
                        return new Stop(place, heading.apply(place) + texts.get(strip));
                    })
                    .toList();
        });
    }

    private static List<DoubleSummaryStatistics> statistics(int count) {
        return Stream.generate(DoubleSummaryStatistics::new).limit(count).toList();
    }

    private static String line(Trace trace, DoubleSummaryStatistics values) {
        String least = trace.figure().apply(values.getMin());
        String most = trace.figure().apply(values.getMax());
        return trace.name() + ": " + trace.figure().apply(values.getAverage())
                + (least.equals(most) ? "" : " (" + least + " to " + most + ")");
    }

    @Override
    public void draw(
            Graphics2D graphics,
            XYPlot plot,
            Rectangle2D area,
            ValueAxis level,
            ValueAxis upright,
            int renderer,
            @Nullable PlotRenderingInfo info) {
        if (info == null) {
            return;
        }
        Span shown = new Span(level.getLowerBound(), level.getUpperBound());
        List<Stop> all = stops.apply(shown, (int) Math.max(1, area.getWidth() / WIDTH));
        double[] xs = all.stream()
                .mapToDouble(stop -> level.valueToJava2D(stop.place(), area, plot.getDomainAxisEdge()))
                .toArray();
        // A strip beside a gap in the lines does not reach far into it.
        double reach = Math.max(WIDTH, area.getWidth() / Math.max(4, xs.length));
        for (int i = 0; i < xs.length; i++) {
            double left = Math.max(xs[i] - reach, i == 0 ? area.getMinX() : (xs[i - 1] + xs[i]) / 2);
            double right = Math.min(xs[i] + reach, i == xs.length - 1 ? area.getMaxX() : (xs[i] + xs[i + 1]) / 2);
            double y = upright.valueToJava2D(all.get(i).height(), area, plot.getRangeAxisEdge());
            Rectangle2D strip = Double.isNaN(y)
                    ? new Rectangle2D.Double(left, area.getY(), right - left, area.getHeight())
                    : new Rectangle2D.Double(xs[i] - WIDTH, y - WIDTH, 2 * WIDTH, 2 * WIDTH);
            if (strip.intersects(area)) {
                addEntity(
                        info,
                        strip.createIntersection(area),
                        renderer,
                        all.get(i).text(),
                        null);
            }
        }
    }
}
