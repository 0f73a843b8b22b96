package io.drivebench.stats;

import java.util.List;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * The ratio of two drives' figures from paired trials, with an interval that stays valid under repeated testing: the
 * confidence sequence of the sequential t-test (Lai 1976; Wang and Ramdas 2023) on the logarithms of the pairs' ratios.
 *
 * @param radius half the range's width, as a logarithm; infinite while there are too few pairs
 */
public record PairedRatio(double logRatio, double radius) {
    private static final double ALPHA = 0.05;

    /** Sets where the range is tightest; this small, it can close after four or five pairs. */
    private static final double PRIOR_PRECISION = 0.1;

    /** Trials of a few I/Os can agree exactly, which does not make the drives' ratio exact. */
    private static final double LEAST_DEVIATION = 0.005;

    /**
     * The first drive's positive figures over the second's; a trial without a partner is left out.
     *
     * @param ranges how many ranges are to hold together with 95% confidence
     */
    public static PairedRatio of(List<Double> first, List<Double> second, int ranges) {
        SummaryStatistics logs = new SummaryStatistics();
        int n = Math.min(first.size(), second.size());
        for (int pair = 0; pair < n; pair++) {
            logs.addValue(Math.log(first.get(pair) / second.get(pair)));
        }
        double weight = n + PRIOR_PRECISION;
        double root = Math.pow(Math.pow(ALPHA / ranges, 2) * PRIOR_PRECISION / weight, 1.0 / n);
        double room = root * weight - PRIOR_PRECISION;
        double deviation = Math.max(LEAST_DEVIATION, Math.sqrt(logs.getPopulationVariance()));
        return new PairedRatio(
                n == 0 ? 0 : logs.getMean(),
                room > 0 ? deviation * Math.sqrt(weight * (1 - root) / room) : Double.POSITIVE_INFINITY);
    }

    /** The geometric mean of several tests' ratios. The random order of each pair makes their errors independent. */
    public static PairedRatio overall(List<PairedRatio> tests) {
        return new PairedRatio(
                tests.stream().mapToDouble(PairedRatio::logRatio).sum() / tests.size(),
                Math.sqrt(tests.stream()
                                .mapToDouble(test -> test.radius * test.radius)
                                .sum())
                        / tests.size());
    }

    public boolean decided(double within) {
        return differs(within) || same(within);
    }

    /** Whether the range excludes equality, and the gap is worth deciding. */
    public boolean differs(double within) {
        return Math.abs(logRatio) > Math.max(radius, Math.log1p(within));
    }

    /** Whether the whole range lies within this share of equality. */
    public boolean same(double within) {
        return Math.abs(logRatio) + radius <= Math.log1p(within);
    }
}
