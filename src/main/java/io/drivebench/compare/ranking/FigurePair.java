package io.drivebench.compare.ranking;

import io.drivebench.compare.data.ComparedResult;
import io.drivebench.compare.data.ComparedRun;
import io.drivebench.compare.data.Entry;
import io.drivebench.compare.data.Gap.Outcome;
import io.drivebench.model.Direction;
import io.drivebench.model.Pairing;
import io.drivebench.model.Result;
import io.drivebench.model.Score;
import io.drivebench.model.Warning;
import io.drivebench.stats.PairedRatio;
import io.drivebench.stats.RunScatter;
import io.drivebench.support.Items;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Two runs' figures for one result.
 *
 * @param weight its part of a gap over several tests
 */
record FigurePair(ComparedResult result, Entry own, Entry rival, double weight) {
    /** A test has this many latency tails, whose paired ranges share its risk. */
    private static final int TAILS = 3;

    /** Every group weighs the same. */
    static List<FigurePair> of(List<List<ComparedResult>> groups, ComparedRun one, ComparedRun other) {
        return Items.flatMap(
                groups,
                group -> Items.map(
                        group,
                        result -> new FigurePair(
                                result,
                                Objects.requireNonNull(result.countedOf(one)),
                                Objects.requireNonNull(result.countedOf(other)),
                                1.0 / group.size() / groups.size())));
    }

    /** Whether it rests on a few slow operations. */
    static boolean isTail(ComparedResult result) {
        String metric = result.subject().metric();
        return metric.startsWith("latency-p9") || metric.equals(Result.MAX_LATENCY);
    }

    FigurePair mirrored() {
        return new FigurePair(result, /* own= */ rival, /* rival= */ own, weight);
    }

    int sign() {
        return result.direction() == Direction.LOWER_IS_BETTER ? -1 : 1;
    }

    double weightedLogRatio() {
        return weight
                * Math.log(Ranking.ratio(
                        own.requireScore().value(), rival.requireScore().value(), result.direction()));
    }

    boolean voided() {
        return own.measurement().voided() || rival.measurement().voided();
    }

    boolean untested() {
        return TestScores.untested(own.requireScore(), rival.requireScore());
    }

    /** Null unless the two took their trials in the same rounds, and every trial has a logarithm. */
    @Nullable
    Pairing pairing() {
        Pairing pairing = own.measurement().pairing();
        return pairing != null
                        && pairing.equals(rival.measurement().pairing())
                        && hasPositiveTrials(own)
                        && hasPositiveTrials(rival)
                ? pairing
                : null;
    }

    /** From the stored trials, since dropping an outlier would set the rest beside the wrong partners. */
    PairedRatio pairedRatio(Pairing pairing) {
        boolean furtherTail = isTail(result) && result.subject().rank() > 0;
        PairedRatio found = PairedRatio.of(
                stored(own).trials(), stored(rival).trials(), pairing.ranges() * (furtherTail ? TAILS : 1));
        double prices = result.kind() == ComparedResult.Kind.COST ? Math.log(scale(own) / scale(rival)) : 0;
        return new PairedRatio(sign() * (found.logRatio() + prices), found.radius());
    }

    RunScatter.Part ownScatter() {
        Score score = Ranking.tested(own.requireScore());
        boolean disturbed = own.measurement().warns(Warning.BUSY_DRIVE);
        return new RunScatter.Part(
                weight,
                NoisyValues.deviation(score),
                Ranking.hasError(score) ? score.n() : 1,
                disturbed || isTail(result));
    }

    /** A zero leaves no ratio, so the values must lie further apart than their trials could stray. */
    Outcome outcomeWithoutRatio() {
        double lead =
                sign() * (own.requireScore().value() - rival.requireScore().value());
        double stray = 3
                * (NoisyValues.absoluteDeviation(Ranking.tested(own.requireScore()))
                        + NoisyValues.absoluteDeviation(Ranking.tested(rival.requireScore())));
        return lead > stray ? Outcome.FASTER : -lead > stray ? Outcome.SLOWER : Outcome.UNDECIDED;
    }

    private static boolean hasPositiveTrials(Entry entry) {
        List<Double> trials = stored(entry).trials();
        return !trials.isEmpty() && trials.stream().allMatch(trial -> trial > 0);
    }

    private static double scale(Entry entry) {
        return entry.requireScore().value() / stored(entry).value();
    }

    private static Score stored(Entry entry) {
        return Objects.requireNonNull(entry.result().score());
    }
}
