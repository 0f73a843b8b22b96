package io.drivebench.run;

import io.drivebench.support.Message;
import org.jspecify.annotations.Nullable;

/**
 * Where a run stands.
 *
 * @param test from 1, among the tests that this start carries out; 0 before the first
 * @param phase an untimed step or a wait, such as loading data; null during a trial
 * @param phaseDone the share of that phase, or a negative number where it is unknown
 * @param trial from 1; 0 outside the trials
 * @param trials how many are expected by now; the adaptive rule can raise it
 * @param done the share of the whole, 0 to 1; it never falls
 */
public record RunProgress(
        Activity activity,
        int test,
        String title,
        String description,
        @Nullable Message phase,
        double phaseDone,
        int trial,
        int trials,
        double done,
        double elapsedSeconds,
        double secondsLeft) {

    /** What the run is doing. */
    public enum Activity {
        PREPARING,
        MEASURING,
        RESTING,
        /** The drive reached the plan's safety limit. */
        PAUSED_FOR_HEAT,
        CLEANING_UP
    }

    public boolean knowsPhaseDone() {
        return phase != null && phaseDone >= 0;
    }
}
