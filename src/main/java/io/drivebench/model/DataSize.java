package io.drivebench.model;

import io.drivebench.support.DrivebenchException;
import io.drivebench.support.Heap;
import java.util.List;
import java.util.Optional;

/** How much some runs hold, to check against the {@link Limits}. */
public record DataSize(long runs, long values, long trials, long samples) {
    public static final DataSize NONE = new DataSize(0, 0, 0, 0);

    public DataSize plus(List<Run> more) {
        long moreValues = 0;
        long moreTrials = 0;
        long moreSamples = 0;
        for (Run run : more) {
            moreSamples += samples(run.series());
            for (Measurement measurement : run.measurements()) {
                moreValues += Math.max(1, measurement.results().size());
                moreSamples += samples(measurement.series());
                for (Result result : measurement.results()) {
                    moreTrials +=
                            result.score() == null ? 0 : result.score().trials().size();
                    moreSamples += result.series() == null ? 0 : result.series().size();
                }
            }
        }
        return new DataSize(runs + more.size(), values + moreValues, trials + moreTrials, samples + moreSamples);
    }

    /** The first limit that is passed, in words. */
    public Optional<String> excess() {
        return excess(values, Limits.VALUES, "values")
                .or(() -> excess(trials, Limits.TRIALS, "trials"))
                .or(() -> excess(samples, Limits.SAMPLES, "samples"))
                .or(() -> excess(runs, Limits.RUNS, "runs"));
    }

    /** Refuses runs that are too much to open together. */
    public void requireOpenable() {
        excess().ifPresent(excess -> {
            throw tooMuchToOpen(excess);
        });
    }

    public static DrivebenchException tooMuchToOpen(String excess) {
        return new DrivebenchException(
                "The chosen runs hold " + excess + ".", "Choose fewer runs, or " + Heap.ENLARGE + ".");
    }

    private static Optional<String> excess(long count, long limit, String things) {
        return count > limit ? Optional.of(Limits.past(limit, things)) : Optional.empty();
    }

    private static long samples(List<Series> all) {
        return all.isEmpty() ? 0 : all.stream().mapToLong(Series::size).sum();
    }
}
