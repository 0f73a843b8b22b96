package io.drivebench.chart;

import java.util.function.IntConsumer;

/** Reduces a stretch of a line to its lowest and highest value, so that no stall or spike is lost. */
final class Thinning {
    private Thinning() {}

    /** Passes on the indices of the two in rising order; false if the stretch has only gaps. */
    static boolean keepExtremes(double[] values, int from, int to, IntConsumer keep) {
        int lowest = -1;
        int highest = -1;
        for (int i = from; i < to; i++) {
            if (Double.isFinite(values[i])) {
                lowest = lowest < 0 || values[i] < values[lowest] ? i : lowest;
                highest = highest < 0 || values[i] >= values[highest] ? i : highest;
            }
        }
        if (lowest >= 0) {
            keep.accept(Math.min(lowest, highest));
        }
        if (lowest != highest) {
            keep.accept(Math.max(lowest, highest));
        }
        return lowest >= 0;
    }
}
