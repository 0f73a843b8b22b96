package io.drivebench.run.schedule;

import io.drivebench.model.Pacing;
import io.drivebench.workload.Cost;
import java.util.List;

/** Adds up what tests cost: a shared set-up counts once, and a test that cannot run counts for nothing. */
public final class Estimator {
    private Estimator() {}

    public static Estimate of(List<ScheduledTest> steps, Pacing pacing) {
        double seconds = 0;
        double mostSeconds = 0;
        double mostWritten = 0;
        double likelyWritten = 0;
        long space = 0;
        ScheduledTest previous = null;
        for (ScheduledTest step : steps.stream().filter(ScheduledTest::runnable).toList()) {
            Cost cost = step.cost();
            TrialRule rule = step.rule();
            boolean setsUp = !step.sharesSetupWith(previous);
            double fixedSeconds = (setsUp ? cost.setupSeconds() : 0) + (previous == null ? 0 : pacing.restSeconds());
            double fixedBytes = setsUp ? (double) cost.setupBytesWritten() : 0;
            double fewest = Math.max(0, rule.fewest() - step.trialsDone()) + (rule.steadyState() ? 1 : 0);
            double most = mostTrials(step, cost.trialSeconds());
            seconds += fixedSeconds + fewest * cost.trialSeconds();
            mostSeconds += fixedSeconds + most * Math.max(cost.trialSeconds(), cost.limitSeconds());
            likelyWritten += fixedBytes + most * (double) cost.trialBytesWritten();
            mostWritten += fixedBytes + (double) cost.warmUpBytesWritten();
            // A fast drive ends its trials sooner, so more of them fit into the policy's time.
            mostWritten += mostTrials(step, cost.scoredSeconds()) * (double) cost.mostTrialBytesWritten();
            space = Math.max(space, cost.spaceBytes());
            previous = step;
        }
        return new Estimate(seconds, mostSeconds, space, (long) mostWritten, (long) likelyWritten);
    }

    private static int mostTrials(ScheduledTest step, double trialSeconds) {
        return Math.max(0, step.rule().most(trialSeconds) - step.trialsDone())
                + (step.rule().steadyState() ? TrialRule.MOST_PRECONDITIONING_ROUNDS : 0);
    }
}
