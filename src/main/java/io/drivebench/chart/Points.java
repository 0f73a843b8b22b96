package io.drivebench.chart;

import io.drivebench.model.Series;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The corners of a line; a NaN value breaks it. */
final class Points {
    /** With two points for each, about one for every pixel of a chart's width. */
    private static final int BUCKETS = 400;

    private double[] xs = new double[16];
    private double[] ys = new double[16];
    private int size;

    static Points of(Series series) {
        Points points = new Points();
        points.xs = series.hasPositions()
                ? series.positions()
                : IntStream.range(0, series.size()).asDoubleStream().toArray();
        points.ys = series.values();
        points.size = series.size();
        return points;
    }

    Points add(double x, double y) {
        if (size == xs.length) {
            xs = Arrays.copyOf(xs, 2 * size + 1);
            ys = Arrays.copyOf(ys, 2 * size + 1);
        }
        xs[size] = x;
        ys[size++] = y;
        return this;
    }

    int size() {
        return size;
    }

    double x(int index) {
        return xs[index];
    }

    double y(int index) {
        return ys[index];
    }

    double end() {
        return Arrays.stream(xs, 0, size).filter(Double::isFinite).max().orElse(0);
    }

    DoubleStream values() {
        return Arrays.stream(ys, 0, size).filter(Double::isFinite);
    }

    /** The x values, and the y values in the scale's units. */
    double[][] placed(Scale scale) {
        return new double[][] {
            Arrays.copyOf(xs, size),
            Arrays.stream(ys, 0, size).map(scale::place).toArray()
        };
    }

    /** Those in a stretch, and one on either side so that the line reaches the edges. */
    Points within(Span span) {
        Points part = new Points();
        for (int i = 0; i < size; i++) {
            if (xs[Math.min(size - 1, i + 1)] >= span.from() && xs[Math.max(0, i - 1)] <= span.to()) {
                part.add(xs[i], ys[i]);
            }
        }
        return part;
    }

    Points withoutGaps() {
        Points joined = new Points();
        for (int i = 0; i < size; i++) {
            if (Double.isFinite(ys[i])) {
                joined.add(xs[i], ys[i]);
            }
        }
        return joined;
    }

    /** Those with a gap or an end on both sides, which a line leaves out. */
    Points isolated() {
        Points alone = new Points();
        for (int i = 0; i < size; i++) {
            if (hasValue(i) && !hasValue(i - 1) && !hasValue(i + 1)) {
                alone.add(xs[i], ys[i]);
            }
        }
        return alone;
    }

    private boolean hasValue(int index) {
        return index >= 0 && index < size && Double.isFinite(ys[index]);
    }

    /** A copy of at most about 800 points that keeps every spike: the lowest and highest of each stretch. */
    Points thinned() {
        int stretch = size <= 2 * BUCKETS ? 1 : (size + BUCKETS - 1) / BUCKETS;
        Points thin = new Points();
        for (int from = 0; from < size; from += stretch) {
            if (!Thinning.keepExtremes(ys, from, Math.min(size, from + stretch), i -> thin.extend(xs[i], ys[i]))) {
                thin.extend(xs[from], Double.NaN);
            }
        }
        return thin;
    }

    /** A level stretch needs only its ends. */
    private void extend(double x, double y) {
        if (size >= 2 && ys[size - 1] == y && ys[size - 2] == y) {
            xs[size - 1] = x;
        } else {
            add(x, y);
        }
    }
}
