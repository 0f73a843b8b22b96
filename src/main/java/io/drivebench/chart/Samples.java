package io.drivebench.chart;

import io.drivebench.model.Series;
import io.drivebench.model.Turn;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Values in order of time; a NaN is a gap. It only grows, so a part of it needs no copy and never changes. */
final class Samples {
    private double[] times;
    private double[] values;
    private final int first;
    private int end;

    Samples() {
        this(new double[0], new double[0], 0, 0);
    }

    private Samples(double[] times, double[] values, int first, int end) {
        this.times = times;
        this.values = values;
        this.first = first;
        this.end = end;
    }

    static Samples of(Series series) {
        double[] times = new double[series.size()];
        Arrays.setAll(times, series::position);
        return new Samples(times, series.values(), 0, series.size());
    }

    /** Not for a part, which shares its arrays. */
    void add(double time, double value) {
        if (end == times.length) {
            times = Arrays.copyOf(times, 2 * end + 64);
            values = Arrays.copyOf(values, times.length);
        }
        times[end] = time;
        values[end++] = value;
    }

    Samples soFar() {
        return new Samples(times, values, first, end);
    }

    Samples within(Span span) {
        return part(indexFrom(span.from()), indexFrom(Math.nextUp(span.to())));
    }

    /** With one more on either side, so that the line reaches the edges. */
    Samples around(Span span) {
        return part(Math.max(first, indexFrom(span.from()) - 1), Math.min(end, indexFrom(Math.nextUp(span.to())) + 1));
    }

    /** Those of these turns, end to end from time 0, with a gap between one turn and the next. */
    Samples joined(List<Turn> turns) {
        Samples joined = new Samples();
        double before = 0;
        for (Turn turn : turns) {
            Samples part = within(new Span(turn.from(), turn.to()));
            if (joined.end > 0) {
                joined.add(before, Double.NaN);
            }
            for (int i = part.first; i < part.end; i++) {
                joined.add(before + times[i] - turn.from(), values[i]);
            }
            before += turn.seconds();
        }
        return joined;
    }

    double lastTime() {
        return end == first ? 0 : times[end - 1];
    }

    /** When the first value was taken; infinite if there are only gaps. */
    double start() {
        for (int i = first; i < end; i++) {
            if (!Double.isNaN(values[i])) {
                return times[i];
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    boolean hasValues() {
        return Double.isFinite(start());
    }

    DoubleSummaryStatistics statistics() {
        DoubleSummaryStatistics all = new DoubleSummaryStatistics();
        for (int i = first; i < end; i++) {
            if (!Double.isNaN(values[i])) {
                all.accept(values[i]);
            }
        }
        return all;
    }

    void appendTo(Points points, double factor) {
        for (int i = first; i < end; i++) {
            points.add(times[i], values[i] * factor);
        }
    }

    /** The lowest and the highest of every so many seconds, and then a gap. */
    void appendThinned(Points points, double seconds, double factor) {
        for (int i = first; i < end; ) {
            int from = i;
            double until = (Math.floor(times[i] / seconds) + 1) * seconds;
            do {
                i++;
            } while (i < end && times[i] < until);
            Thinning.keepExtremes(values, from, i, kept -> points.add(times[kept], values[kept] * factor));
            if (Double.isNaN(values[i - 1])) {
                points.add(times[i - 1], Double.NaN);
            }
        }
        points.add(lastTime(), Double.NaN);
    }

    private Samples part(int from, int to) {
        return new Samples(times, values, from, Math.max(from, to));
    }

    private int indexFrom(double time) {
        int found = Arrays.binarySearch(times, first, end, time);
        return found < 0 ? -found - 1 : found;
    }
}
