package io.drivebench.stats;

import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * How far a run's score may lie from that of another run of the same drive. The score is a weighted mean of the
 * logarithms of its figures. Neighbouring trials share the moment's conditions, so more of them do not narrow this.
 *
 * @param variance of the score, between runs
 * @param satterthwaite the term of its estimated parts in the Welch-Satterthwaite degrees of freedom
 * @param ofTrials the variance that the standard errors alone give
 */
public record RunScatter(double variance, double satterthwaite, double ofTrials) {
    /** A figure wanders between runs by its trials' standard deviation, and by at least this. */
    public static final double LEAST = 0.07;

    /** A deviation beyond this is the trials' own noise, and averages out. A figure without trials wanders by this. */
    public static final double MOST = 0.20;

    /** An erratic figure wanders by at least this, as a virtual disk's slowest operations do between runs. */
    private static final double ERRATIC = 0.30;

    /** The part of the wander's variance that moves all of a run's tests together. */
    private static final double SHARED = 0.5;

    /** The rule above weighs as this many runs against a drive's steadier repeats, so a lucky few count for little. */
    private static final int RULE_AGAINST_STEADIER = 6;

    private static final int RULE_AGAINST_WILDER = 2;

    private static final int LEAST_REPEATS = 3;

    /** A repeat further than this from their median shows a changed drive, and counts as only this far off. */
    private static final double FURTHEST_REPEAT = 0.25;

    /**
     * One figure of the score.
     *
     * @param weight the weights of a score add up to 1
     * @param deviation the trials' standard deviation as a share of their mean
     * @param trials below two, the deviation is unknown
     * @param erratic whether it wanders more than its trials show, as a latency tail or a disturbed figure does
     */
    public record Part(double weight, double deviation, int trials, boolean erratic) {}

    public static RunScatter of(List<Part> parts) {
        double shared = 0;
        double own = 0;
        double satterthwaite = 0;
        double ofTrials = 0;
        for (Part part : parts) {
            boolean known = part.trials() > 1;
            int n = Math.max(1, part.trials());
            double least = part.erratic() ? ERRATIC : known ? LEAST : MOST;
            // The variance of the logarithm of a log-normal value.
            double seen = known ? Math.log1p(square(Math.min(part.deviation(), 1e6))) : 0;
            double wander = Math.max(least, Math.min(MOST, Math.sqrt(seen)));
            double noise = Math.max(0, seen - square(Math.max(MOST, least))) / (part.erratic() ? 1 : n);
            double weight = square(part.weight());
            shared += part.weight() * wander;
            own += weight * ((1 - SHARED) * square(wander) + noise);
            satterthwaite += known ? square(weight * (square(wander) - square(least) + noise)) / (n - 1) : 0;
            ofTrials += weight * seen / n;
        }
        return new RunScatter(SHARED * square(shared) + own, satterthwaite, ofTrials);
    }

    public static boolean areEnough(int repeats) {
        return repeats >= LEAST_REPEATS;
    }

    /** Takes the same score in other runs of the drive. */
    public RunScatter withRepeats(double[] scores) {
        if (!areEnough(scores.length)) {
            return this;
        }
        double median = StatUtils.percentile(scores, 50);
        double seen = StatUtils.variance(DoubleStream.of(scores)
                .map(score -> Math.max(-FURTHEST_REPEAT, Math.min(FURTHEST_REPEAT, score - median)))
                .toArray());
        int degrees = scores.length - 1;
        double share = (double) degrees / (degrees + (seen < variance ? RULE_AGAINST_STEADIER : RULE_AGAINST_WILDER));
        double blend = (1 - share) * variance + share * seen;
        // Steady earlier runs must not narrow the range of a run whose own trials scatter widely.
        return blend < ofTrials
                ? this
                : new RunScatter(blend, square(1 - share) * satterthwaite + square(share * seen) / degrees, ofTrials);
    }

    /** The standard deviation of the difference of two runs' scores. */
    public double deviationFrom(RunScatter other) {
        return Math.sqrt(variance + other.variance);
    }

    /** The degrees of freedom of that deviation, rounded down to a few values where they make little difference. */
    public int degreesWith(RunScatter other) {
        double degrees = square(variance + other.variance) / (satterthwaite + other.satterthwaite);
        return degrees >= 1000
                ? 1000
                : degrees >= 32 ? Integer.highestOneBit((int) degrees) : Math.max(1, (int) degrees);
    }

    private static double square(double value) {
        return value * value;
    }
}
