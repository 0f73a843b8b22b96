package io.drivebench.workload;

import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * An estimate of what a test takes.
 *
 * @param setupKey tests with the same non-empty key share their set-up, so that it counts once
 * @param trialBytesWritten what a trial is likely to write
 * @param spaceBytes the most that it holds on the drive at one time
 * @param scoredSeconds how long a trial is scored for; 0 where it does a fixed amount of work instead
 * @param mostTrialBytesWritten what a trial cannot exceed, however fast the drive is
 * @param limitSeconds when a trial of fixed work is cut short, however slow the drive is; 0 for never
 * @param warmUpBytesWritten the most that the test writes before its first trial, even where it shares a set-up
 */
@RecordBuilder
public record Cost(
        String setupKey,
        double setupSeconds,
        long setupBytesWritten,
        double trialSeconds,
        long trialBytesWritten,
        long spaceBytes,
        double scoredSeconds,
        long mostTrialBytesWritten,
        double limitSeconds,
        long warmUpBytesWritten)
        implements CostBuilder.With {

    /** Of a test without a warm-up. */
    public Cost(
            String setupKey,
            double setupSeconds,
            long setupBytesWritten,
            double trialSeconds,
            long trialBytesWritten,
            long spaceBytes,
            double scoredSeconds,
            long mostTrialBytesWritten,
            double limitSeconds) {
        this(
                setupKey,
                setupSeconds,
                setupBytesWritten,
                trialSeconds,
                trialBytesWritten,
                spaceBytes,
                scoredSeconds,
                mostTrialBytesWritten,
                limitSeconds,
                0);
    }

    /** Of a test without a time limit. */
    public Cost(
            String setupKey,
            double setupSeconds,
            long setupBytesWritten,
            double trialSeconds,
            long trialBytesWritten,
            long spaceBytes,
            double scoredSeconds,
            long mostTrialBytesWritten) {
        this(
                setupKey,
                setupSeconds,
                setupBytesWritten,
                trialSeconds,
                trialBytesWritten,
                spaceBytes,
                scoredSeconds,
                mostTrialBytesWritten,
                0);
    }

    /** Of a test that does a fixed amount of work. */
    public Cost(
            String setupKey,
            double setupSeconds,
            long setupBytesWritten,
            double trialSeconds,
            long trialBytesWritten,
            long spaceBytes) {
        this(
                setupKey,
                setupSeconds,
                setupBytesWritten,
                trialSeconds,
                trialBytesWritten,
                spaceBytes,
                0,
                trialBytesWritten);
    }

    /** Of a test that runs for a set time, and so writes more to a faster drive, unless it writes nothing. */
    public Cost timed(double scored, double mostBytesPerSecond) {
        long most = trialBytesWritten == 0 ? 0 : (long) (mostBytesPerSecond * trialSeconds);
        return withTrialBytesWritten(Math.min(trialBytesWritten, most))
                .withScoredSeconds(scored)
                .withMostTrialBytesWritten(most);
    }
}
