package io.drivebench.compare.summary;

import static io.drivebench.compare.MadeUpRuns.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.drivebench.compare.Comparison;
import io.drivebench.compare.MadeUpRuns;
import io.drivebench.compare.data.Aggregate;
import io.drivebench.compare.data.Standing;
import io.drivebench.compare.data.Standing.Margin;
import io.drivebench.compare.options.ViewOptions;
import io.drivebench.compare.options.ViewSwitch;
import io.drivebench.model.Measurement;
import io.drivebench.model.Run;
import io.drivebench.model.Score;
import io.drivebench.model.SystemDescription;
import io.drivebench.model.Target;
import io.drivebench.support.Sentences;
import io.drivebench.wording.ResultText;
import io.drivebench.wording.VerdictText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SummaryTest {
    @Test
    void saysWhoIsFasterByHowMuchAndAtWhat() {
        Summary summary = compare(
                        run(1, "A", steady(SEQUENTIAL, 200), steady(RANDOM, 90), steady("sqlite", 10)),
                        run(2, "B", steady(SEQUENTIAL, 100), steady(RANDOM, 100), steady("sqlite", 12)))
                .summary();
        assertThat(summary.overall().lead().ratio()).isCloseTo(Math.cbrt(2 * 0.9 * 1.2), within(1e-9));
        assertThat(VerdictText.answer(summary))
                .isEqualTo("A is 29% faster than B overall (10% to 51%, allowing for noise).");
        assertThat(String.join(" ", Sentences.all(summary.detail())))
                .isEqualTo(
                        "A is ahead of B in 1 of 3 tests, Sequential read: 1 MiB, depth 8 (2.00× as fast). First place is within noise in 2 of 3 tests.");
        assertThat(summary.verdicts())
                .extracting(verdict -> new VerdictText(verdict).label() + " " + verdict.leader())
                .containsExactly("Large files A", "Small files B", "Databases A");
    }

    @Test
    void aTestCountsOnceHoweverManyMetricsItHas() {
        Comparison comparison = compare(
                run(1, "A", test(RANDOM, List.of(Score.of(400), Score.of(4000), Score.of(1))), steady("fs-mark", 100)),
                run(2, "B", test(RANDOM, List.of(Score.of(100), Score.of(1000), Score.of(4))), steady("fs-mark", 400)));
        assertThat(comparison.summary().overall().lead().ratio()).isCloseTo(1, within(1e-9));
        assertThat(comparison.geometricMean().get("A")
                        / comparison.geometricMean().get("B"))
                .isCloseTo(2, within(1e-4));
        assertThat(comparison.wins()).isEqualTo(Map.of("A", 3, "B", 1));
    }

    @Test
    void aGapWithinNoiseIsAFirstPlaceButNoWin() {
        Comparison comparison = compare(
                options(ViewSwitch.WINS),
                run(1, "A", test(SEQUENTIAL, 95, 101, 107)),
                run(2, "B", test(SEQUENTIAL, 94, 100, 106)));
        assertThat(comparison.results().get(0).entries())
                .extracting(entry -> ResultText.standing(entry.standing()))
                .containsExactly("best, within noise", "99.0% of best, within noise");
        assertThat(VerdictText.answer(comparison.summary()))
                .startsWith("A and B are within noise of each other overall");
        assertThat(comparison.wins()).isEqualTo(Map.of("A", 1));
        assertThat(comparison.statistics().counts())
                .flatExtracting(Aggregate::values)
                .extracting(Aggregate.Value::value)
                .containsOnly(0.0);
    }

    @Test
    void aWinNeedsEveryRivalBeatenAndALossEveryRivalAhead() {
        Comparison comparison = compare(
                options(ViewSwitch.WINS),
                run(1, "A", steady(SEQUENTIAL, 100)),
                run(2, "B", steady(SEQUENTIAL, 100.1)),
                run(3, "C", steady(SEQUENTIAL, 50)));
        assertThat(comparison.results().get(0).entries())
                .extracting(entry -> entry.standing().margin())
                .containsExactly(Margin.WITHIN_NOISE, Margin.WITHIN_NOISE, Margin.CLEAR);
        assertThat(comparison.statistics().counts().get(1).values())
                .extracting(Aggregate.Value::value)
                .containsExactly(0.0, 0.0, 1.0);
    }

    @Test
    void theMoreResultsTheStrongerTheEvidenceMustBe() {
        Function<Double, List<Measurement>> tests = first -> IntStream.rangeClosed(1, 30)
                .mapToObj(depth ->
                        depth == 1 ? test("io:depth=1", first - 1, first, first + 1) : steady("io:depth=" + depth, 100))
                .toList();
        Function<Integer, Standing> standing = count -> compare(
                        run(1, "A", tests.apply(130.0).subList(0, count).toArray(Measurement[]::new)),
                        run(2, "B", tests.apply(100.0).subList(0, count).toArray(Measurement[]::new)))
                .results()
                .get(0)
                .entries()
                .get(0)
                .standing();
        assertThat(standing.apply(1).win()).isTrue();
        assertThat(standing.apply(30).withinNoise()).isTrue();
    }

    @Test
    void singleTrialsGetNoIntervalAndNoWin() {
        Comparison comparison = compare(run(1, "A", test(SEQUENTIAL, 150)), run(2, "B", test(SEQUENTIAL, 100)));
        assertThat(VerdictText.answer(comparison.summary()))
                .isEqualTo("A measured 50% faster than B overall, with too few trials to rule out noise.");
        assertThat(comparison.summary().overall().lead().gap().range()).isNull();
        assertThat(comparison.results().get(0).entries().get(0).standing().win())
                .isFalse();
    }

    @Test
    void namesWhatTheOverallFigureLeavesOut() {
        Summary summary = compare(
                        run(1, "A", steady(SEQUENTIAL, 2), steady(RANDOM, 1)),
                        run(2, "B", steady(SEQUENTIAL, 1)),
                        run(3, "C", steady("sqlite", 1)))
                .summary();
        assertThat(VerdictText.answer(summary))
                .startsWith("A is 2.00× as fast as B, judged on 1 of 3 tests")
                .endsWith("Not compared, for lack of these tests: C.");
        assertThat(String.join(" ", Sentences.all(summary.leftOut())))
                .contains("leaves out C,", "2 tests", "Random read: 4 KiB, depth 32", "SQLite");
    }

    @Test
    void saysAtOnceWhatTheAnswerLeavesOut() {
        Run both = run(1, "A", steady(SEQUENTIAL, 200), steady(RANDOM, 10));
        Run one = run(2, "B", steady(SEQUENTIAL, 100));

        assertThat(String.join(
                        " ",
                        Sentences.all(compare(MadeUpRuns.options(ViewSwitch.HIDE_INCOMPLETE), both, one)
                                .summary()
                                .detail())))
                .startsWith("Because of the filters, this summary covers 1 of the 2 tests.");
        assertThat(Sentences.all(compare(MadeUpRuns.options(ViewSwitch.PER_DOLLAR), both, one)
                        .summary()
                        .caveats()))
                .contains("Value for money needs a price for A and B.");
    }

    @Test
    void anotherMachineTakesOneSentence() {
        Function<String, Run> on = name -> run(name.charAt(0), name, steady(SEQUENTIAL, 100)).toBuilder()
                .system(new SystemDescription(
                        Map.of("Processor", name, "Memory", name), Map.of("OS", name, "Kernel", name), Map.of()))
                .build();

        assertThat(Sentences.all(compare(on.apply("A"), on.apply("B")).summary().caveats()))
                .singleElement()
                .asString()
                .startsWith("These runs are from 2 systems, which differ in ")
                .contains("Processor", "Memory", "OS", "Kernel")
                .endsWith(": A; B.");
    }

    @Test
    void saysWhenRunsDifferInMoreThanTheDrive() {
        BiFunction<String, Target, Run> on = (kernel, target) ->
                run(kernel.hashCode(), target.drives().get(0).model(), steady(SEQUENTIAL, 1)).toBuilder()
                        .target(target)
                        .system(new SystemDescription(
                                Map.of("Processor", "Ryzen", "Monitor", kernel),
                                Map.of("Kernel", kernel),
                                Map.of("Security Notes", "none")))
                        .build();
        Comparison comparison =
                compare(on.apply("6.1", target("A", 1, "ext4")), on.apply("6.8", target("B", 2, "xfs", "LUKS")));
        assertThat(Sentences.all(comparison.summary().caveats()))
                .containsExactly(
                        "These runs differ in File system: ext4 (A); xfs (B).",
                        "These runs differ in Storage stack: none (A); LUKS (B).",
                        "These runs differ in Kernel: 6.1 (A); 6.8 (B).");
        assertThat(ResultText.change(comparison.system().changes().get(0)))
                .startsWith("B: Changed Disk to B 2 TB. Changed File system to xfs.");
        assertThat(comparison.system().toString()).doesNotContain("S3CRET", "Security Notes");
        assertThat(comparison.with(options(ViewSwitch.DETAILED_SYSTEM)).system().toString())
                .contains("Security Notes");
    }

    @Test
    void aBaselineTurnsNoTieIntoALead() {
        int ties = 0;
        for (double gap = 0.03; gap < 0.9; gap += 0.03) {
            List<Run> runs = new ArrayList<>();
            for (int id = 1; id <= 10; id++) {
                runs.add(run(id, "R" + id, steady(SEQUENTIAL, 100 * (1 + gap * id / 10))));
            }
            Comparison plain = Comparison.of(runs, ViewOptions.DEFAULT, WORKLOADS);
            boolean tie = VerdictText.answer(plain.summary()).startsWith("All 10 runs are too close to call");
            ties += tie ? 1 : 0;

            assertThat(plain.with(ViewOptions.DEFAULT.withBaseline(1L))
                            .summary()
                            .overall()
                            .lead()
                            .margin())
                    .isEqualTo(tie ? Standing.Margin.WITHIN_NOISE : Standing.Margin.CLEAR);
        }
        assertThat(ties).isBetween(1, 25);
    }

    @Test
    void aLeadOverTheBaselineNamesWhoIsLevel() {
        Summary summary = compare(
                        ViewOptions.DEFAULT.withBaseline(3L),
                        run(1, "A", steady(SEQUENTIAL, 150)),
                        run(2, "B", steady(SEQUENTIAL, 149.9)),
                        run(3, "Base", steady(SEQUENTIAL, 100)))
                .summary();

        assertThat(VerdictText.answer(summary))
                .startsWith("A is 50% faster than Base")
                .endsWith("B is within noise of the leader.");
        assertThat(new VerdictText(summary.overall()).lead()).isEqualTo("50% faster than Base, but within noise of B");
    }

    @Test
    void everyEmptyStateSaysWhatToDo() {
        Run a = run(1, "A", steady(SEQUENTIAL, 1));
        assertThat(VerdictText.answer(compare().summary())).startsWith("No run is shown.");
        assertThat(VerdictText.answer(compare(a).summary())).contains("Add another run");
        assertThat(VerdictText.answer(compare(a, run(2, "B", steady(RANDOM, 1))).summary()))
                .contains("no figure in common");
        assertThat(VerdictText.answer(
                        compare(ViewOptions.DEFAULT.withInclude("nothing"), a).summary()))
                .contains("filters hide every result");
    }
}
