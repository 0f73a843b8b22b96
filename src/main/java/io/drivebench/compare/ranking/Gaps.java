package io.drivebench.compare.ranking;

import io.drivebench.compare.data.ComparedResult;
import io.drivebench.compare.data.ComparedRun;
import io.drivebench.compare.data.Entry;
import io.drivebench.compare.data.Gap;
import io.drivebench.compare.data.Gap.Basis;
import io.drivebench.compare.data.Gap.Outcome;
import io.drivebench.model.Pairing;
import io.drivebench.stats.PairedRatio;
import io.drivebench.stats.RunScatter;
import io.drivebench.stats.StudentT;
import io.drivebench.support.Items;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The one judge of the gap between two runs: every mark, verdict and count asks {@link #between}. */
public final class Gaps {
    /** Of calling equal runs different over all the tests that they share. */
    private static final double RISK = 0.05;

    /** Where they do not differ overall, their single tests share this risk, and so do the uses. */
    private static final double RISK_OF_PARTS = 0.01;

    /** The smallest difference worth deciding, unless a head to head chose another. */
    private static final double WITHIN = 0.05;

    private final RepeatedRuns repeats;
    private final Sweeps sweeps;
    private final List<Integer> fastestFirst;

    /** Each test's metrics, the main figure first. */
    private final List<List<Row>> tests;

    private final Map<List<Integer>, Whole> wholes = new ConcurrentHashMap<>();
    private final Map<List<Number>, Double> criticalValues = new ConcurrentHashMap<>();

    private record Row(ComparedResult result, Map<Integer, Entry> entries) {}

    /** Two runs over all the tests that they share. */
    private record Whole(int tests, double risk, boolean differ) {}

    /** Takes the results before filtering, so that no filter turns noise into a win. */
    public Gaps(List<ComparedResult> results, List<ComparedRun> runs, RepeatedRuns repeats) {
        List<ComparedResult> usable =
                results.stream().filter(TestScores::usable).toList();
        this.repeats = repeats;
        sweeps = new Sweeps(usable);
        fastestFirst = TestScores.of(usable, runs).fastestFirst().stream()
                .map(ComparedRun::index)
                .toList();
        tests = TestScores.byTest(usable).stream()
                .map(metrics -> metrics.stream()
                        .map(result -> new Row(result, result.counted()))
                        .toList())
                .toList();
    }

    /** Over these results, one for each test, for all of which both runs have a score. */
    public Gap between(ComparedRun one, ComparedRun other, List<ComparedResult> results) {
        Whole whole = wholes.computeIfAbsent(
                List.of(Math.min(one.index(), other.index()), Math.max(one.index(), other.index())),
                unused -> whole(one, other));
        boolean tail = results.size() == 1 && FigurePair.isTail(results.get(0));
        double risk;
        if (results.size() >= whole.tests()
                && !(tail && results.get(0).subject().rank() > 0)) {
            risk = whole.risk();
        } else {
            risk = whole.differ() ? RISK : RISK_OF_PARTS * results.size() / Math.max(1, whole.tests());
        }
        return judge(one, other, results, risk);
    }

    /** Over all the tests that the two runs share; empty if there is none. */
    public Optional<Gap> overall(ComparedRun one, ComparedRun other) {
        List<ComparedResult> sound = shared(one, other, false);
        List<ComparedResult> results = sound.isEmpty() ? shared(one, other, true) : sound;
        return results.isEmpty() ? Optional.empty() : Optional.of(between(one, other, results));
    }

    private Whole whole(ComparedRun one, ComparedRun other) {
        // The ends of a long row of equal runs lie far apart by chance, so the pairs that they span share the risk.
        int first = fastestFirst.indexOf(one.index());
        int second = fastestFirst.indexOf(other.index());
        int steps = first < 0 || second < 0 ? 1 : Math.max(1, Math.abs(first - second));
        double risk = RISK / (steps * (steps + 1) / 2.0);
        List<ComparedResult> results = shared(one, other, false);
        Outcome outcome = results.isEmpty()
                ? Outcome.UNDECIDED
                : judge(one, other, results, risk).outcome();
        return new Whole(results.size(), risk, outcome == Outcome.FASTER || outcome == Outcome.SLOWER);
    }

    private List<ComparedResult> shared(ComparedRun one, ComparedRun other, boolean voidedToo) {
        List<ComparedResult> shared = new ArrayList<>();
        for (List<Row> metrics : tests) {
            Items.find(
                            metrics,
                            row -> TestScores.counts(row.entries().get(one.index()), voidedToo)
                                    && TestScores.counts(row.entries().get(other.index()), voidedToo))
                    .ifPresent(row -> shared.add(row.result()));
        }
        return shared;
    }

    private Gap judge(ComparedRun one, ComparedRun other, List<ComparedResult> results, double risk) {
        List<FigurePair> figures = FigurePair.of(sweeps.group(results), one, other);
        double ratio = Math.exp(Items.sum(figures, FigurePair::weightedLogRatio));
        if (Items.find(figures, FigurePair::voided).isPresent()) {
            return new Gap(ratio, null, Outcome.UNDECIDED, Basis.VOIDED);
        }
        List<FigurePair> separate = Items.filter(figures, figure -> figure.pairing() == null);
        if (2 * Items.filter(separate, FigurePair::untested).size() > figures.size()) {
            return new Gap(ratio, null, Outcome.UNDECIDED, Basis.TOO_FEW_TRIALS);
        }
        if (Double.isNaN(ratio)) {
            return new Gap(ratio, null, figures.get(0).outcomeWithoutRatio(), Basis.RULE);
        }
        // Each pair of trials errs on its own, while figures of separate runs share their drift.
        double logRatio = 0;
        double radius = 0;
        double within = WITHIN;
        for (FigurePair figure : figures) {
            Pairing pairing = figure.pairing();
            if (pairing == null) {
                logRatio += figure.weightedLogRatio();
            } else {
                PairedRatio paired = figure.pairedRatio(pairing);
                logRatio += figure.weight() * paired.logRatio();
                radius = Math.hypot(radius, figure.weight() * paired.radius());
                within = pairing.within();
            }
        }
        Basis basis = Basis.HEAD_TO_HEAD;
        if (!separate.isEmpty()) {
            List<FigurePair> mirrored = Items.map(separate, FigurePair::mirrored);
            double[] ownRepeats = repeats.scores(separate);
            double[] rivalRepeats = repeats.scores(mirrored);
            radius = Math.hypot(radius, radius(scatter(separate, ownRepeats), scatter(mirrored, rivalRepeats), risk));
            if (2 * separate.size() > figures.size()) {
                basis = RunScatter.areEnough(Math.max(ownRepeats.length, rivalRepeats.length))
                        ? Basis.REPEATS
                        : Basis.RULE;
            }
        }
        return gap(new PairedRatio(logRatio, radius), within, basis);
    }

    private static Gap gap(PairedRatio found, double within, Basis basis) {
        double ratio = Math.exp(found.logRatio());
        double factor = Math.exp(found.radius());
        Outcome outcome = found.differs(within)
                ? (ratio > 1 ? Outcome.FASTER : Outcome.SLOWER)
                : (found.same(within) ? Outcome.SAME : Outcome.UNDECIDED);
        return new Gap(
                ratio, Double.isFinite(factor) ? new Gap.Range(ratio / factor, ratio * factor) : null, outcome, basis);
    }

    private static RunScatter scatter(List<FigurePair> figures, double[] repeated) {
        return RunScatter.of(Items.map(figures, FigurePair::ownScatter)).withRepeats(repeated);
    }

    private double radius(RunScatter one, RunScatter other, double risk) {
        int degrees = one.degreesWith(other);
        return one.deviationFrom(other)
                * criticalValues.computeIfAbsent(List.of(risk, degrees), unused -> StudentT.critical(risk, degrees));
    }
}
