package io.drivebench.compare;

import static io.drivebench.compare.MadeUpRuns.WORKLOADS;
import static io.drivebench.compare.MadeUpRuns.compare;
import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.compare.data.Gap;
import io.drivebench.compare.data.Standing.Margin;
import io.drivebench.compare.options.ViewOptions;
import io.drivebench.compare.summary.Summary;
import io.drivebench.model.Run;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Simulates drives whose trials are correlated and whose tests drift together, by 6 to 11% in all. A drive is called
 * different from itself, anywhere on the page, in at most 5% of comparisons, and a gap of 30% between Quick runs is
 * found in 90%.
 */
class FalseDifferenceTest {
    private final Random random = new Random(7);

    @ParameterizedTest
    @CsvSource({
        // tests, trials, drift of all tests, drift of one, noise of a trial
        "8, 3, 0.04, 0.045, 0.05", // Quick: 7% between runs
        "8, 3, 0.04, 0.05, 0.01", // the same, although the trials agree
        "3, 10, 0.05, 0.06, 0.09", // 8% between runs, with a standard error of 3%
        "1, 3, 0.04, 0.04, 0.03",
        "8, 3, 0.07, 0.08, 0.20", // 11%, which the trials give away
        "8, 3, 0, 0, 0.5"
    })
    void aDriveIsRarelyCalledDifferentFromItself(int tests, int trials, double shared, double own, double trial) {
        WanderingDrive drive = new WanderingDrive("A", shared, own, trial);

        assertThat(share(
                        400,
                        () -> calledDifferent(compare(
                                drive.run(random, 1, 100, tests, trials), drive.run(random, 2, 100, tests, trials)))))
                .isLessThanOrEqualTo(0.05);
    }

    @ParameterizedTest
    @CsvSource({
        // true ratio, tests, trials, drift of all tests, drift of one, noise of a trial, least share found
        "1.3, 8, 3, 0.04, 0.045, 0.05, 0.9",
        "1.2, 8, 3, 0.01, 0.01, 0.01, 0.9",
        "1.5, 3, 10, 0.05, 0.06, 0.09, 0.95",
        "2, 1, 3, 0.04, 0.045, 0.05, 0.99"
    })
    void aRealGapIsFound(double ratio, int tests, int trials, double shared, double own, double trial, double least) {
        WanderingDrive drive = new WanderingDrive("A", shared, own, trial);

        assertThat(share(
                        200,
                        () -> outcome(compare(
                                        drive.run(random, 1, 100 * ratio, tests, trials),
                                        drive.run(random, 2, 100, tests, trials)))
                                == Gap.Outcome.FASTER))
                .isGreaterThanOrEqualTo(least);
    }

    @Test
    void aDriveThatHasBeenSteadyShowsASmallerGap() {
        WanderingDrive steady = new WanderingDrive("A", 0.005, 0.005, 0.01);

        assertThat(share(50, () -> outcome(withRepeats(steady, 1.12, 13)) == Gap.Outcome.FASTER))
                .isGreaterThan(0.9);
        assertThat(share(50, () -> outcome(withRepeats(steady, 1.1, 3)) == Gap.Outcome.FASTER))
                .as("after a lucky few")
                .isLessThan(0.05);
    }

    @Test
    void aDriveThatWandersMoreThanUsualIsKnownByItsOtherRuns() {
        WanderingDrive wild = new WanderingDrive("A", 0.1, 0.05, 0.01);

        assertThat(share(200, () -> calledDifferent(withRepeats(wild, 1, 0)))).isGreaterThan(0.2);
        assertThat(share(200, () -> calledDifferent(withRepeats(wild, 1, 13)))).isLessThan(0.1);
    }

    @Test
    void theRunsThemselvesAndTheirCopiesAreNoRepeats() {
        WanderingDrive drive = new WanderingDrive("A", 0, 0, 0.01);
        List<Run> pair = List.of(drive.run(random, 1, 110, 8, 3), drive.run(random, 2, 100, 8, 3));
        Run third = drive.run(random, 3, 100, 8, 3);
        List<Run> copies = LongStream.range(4, 14)
                .boxed()
                .flatMap(id -> Stream.of(pair.get(0), pair.get(1), third)
                        .map(run -> run.toBuilder().id(id).build()))
                .toList();

        assertThat(Comparison.of(pair, ViewOptions.DEFAULT, WORKLOADS, copies).summary())
                .isEqualTo(Comparison.of(pair, ViewOptions.DEFAULT, WORKLOADS).summary());
    }

    @Test
    void theEndsOfManyEqualRunsAreNotSetApart() {
        WanderingDrive drive = new WanderingDrive("A", 0.04, 0.045, 0.05);

        assertThat(share(
                        100,
                        () -> compare(LongStream.rangeClosed(1, 10)
                                                .mapToObj(id -> drive.run(random, id, 100, 3, 3))
                                                .toArray(Run[]::new))
                                        .summary()
                                        .overall()
                                        .overSlowest()
                                        .margin()
                                == Margin.CLEAR))
                .isLessThanOrEqualTo(0.05);
    }

    private Comparison withRepeats(WanderingDrive drive, double ratio, int repeats) {
        List<Run> runs = LongStream.rangeClosed(1, 2 + repeats)
                .mapToObj(id -> drive.run(random, id, id == 1 ? 100 * ratio : 100, 3, 3))
                .toList();
        return Comparison.of(runs.subList(0, 2), ViewOptions.DEFAULT, WORKLOADS, runs);
    }

    private static double share(int comparisons, Supplier<Boolean> event) {
        return Stream.generate(event)
                        .limit(comparisons)
                        .filter(happened -> happened)
                        .count()
                / (double) comparisons;
    }

    private static Gap.Outcome outcome(Comparison comparison) {
        return comparison
                .gap(comparison.runs().get(0), comparison.runs().get(1))
                .orElseThrow()
                .outcome();
    }

    private static boolean calledDifferent(Comparison comparison) {
        Summary summary = comparison.summary();
        return Stream.concat(Stream.of(summary.overall()), summary.verdicts().stream())
                        .anyMatch(verdict -> verdict.lead().margin() == Margin.CLEAR)
                || comparison.results().stream()
                        .flatMap(result -> result.entries().stream())
                        .anyMatch(entry -> entry.standing().win());
    }
}
