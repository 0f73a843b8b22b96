package io.drivebench.compare;

import static io.drivebench.compare.MadeUpRuns.RANDOM;
import static io.drivebench.compare.MadeUpRuns.SEQUENTIAL;
import static io.drivebench.compare.MadeUpRuns.WORKLOADS;
import static io.drivebench.compare.MadeUpRuns.compare;
import static io.drivebench.compare.MadeUpRuns.run;
import static io.drivebench.compare.MadeUpRuns.steady;
import static io.drivebench.compare.MadeUpRuns.test;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.drivebench.compare.data.ComparedResult;
import io.drivebench.compare.data.Gap;
import io.drivebench.compare.data.Standing.Margin;
import io.drivebench.compare.options.ViewOptions;
import io.drivebench.compare.ranking.TestScores;
import io.drivebench.compare.summary.Summary;
import io.drivebench.compare.summary.Verdict;
import io.drivebench.exchange.common.Heading;
import io.drivebench.exchange.json.JsonWriter;
import io.drivebench.model.Measurement;
import io.drivebench.model.Pairing;
import io.drivebench.model.Run;
import io.drivebench.model.Warning;
import io.drivebench.stats.PairedRatio;
import io.drivebench.support.Json;
import io.drivebench.support.Sentences;
import io.drivebench.wording.VerdictText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The table, the summary and the JSON say the same of one datum. */
class OneAnswerTest {
    private static final Pairing PAIRING = new Pairing("duel", 2, 2, 0.05, 180);

    @Test
    void tableSummaryAndJsonAgree() throws IOException {
        Random random = new Random(12);
        Set<String> outcomes = new HashSet<>();
        for (int round = 0; round < 400; round++) {
            Comparison comparison = Comparison.of(anyRuns(random), ViewOptions.DEFAULT, WORKLOADS);
            Summary summary = comparison.summary();
            Verdict overall = summary.overall();
            JsonNode json = json(comparison);
            String answer = VerdictText.answer(summary);
            String outcome = json.get("outcome").asText();
            outcomes.add(outcome);

            assertThat(answer.matches("\\w+ is (the fastest|[\\d.,]+(%|×)).*"))
                    .as(answer)
                    .isEqualTo(outcome.equals("faster"));
            assertThat(json.path("leader").asText())
                    .isEqualTo(outcome.equals("faster") ? overall.leader().name() : "");
            assertThat(json.get("ratio").asDouble()).as(answer).isGreaterThanOrEqualTo(1);
            if (outcome.equals("faster")) {
                assertThat(json.path("low").asDouble(1.1)).isGreaterThan(1);
            } else if (outcome.equals("same")) {
                assertThat(json.get("high").asDouble()).isLessThanOrEqualTo(1.05);
                assertThat(answer).containsAnyOf("perform the same", "too close to call");
            }
            assertThat(answer + VerdictText.byUse(summary)).doesNotContainPattern("[\\d,]{8}|NaN|Infinity|confidence");
            Stream.concat(Stream.of(overall), summary.verdicts().stream())
                    .forEach(verdict -> agreesWithTheTable(verdict, comparison));
        }
        assertThat(outcomes).containsExactlyInAnyOrder("faster", "same", "undecided");
    }

    @Test
    void aLeaderNeverRestsOnAVoidedFigure() throws IOException {
        Run slow = run(2, "B", steady(SEQUENTIAL, 100), steady(RANDOM, 100));
        Comparison partly = compare(run(1, "A", cached(steady(SEQUENTIAL, 900)), steady(RANDOM, 99)), slow);
        Comparison wholly = compare(run(1, "A", cached(steady(SEQUENTIAL, 900))), slow);

        assertThat(VerdictText.answer(partly.summary()))
                .startsWith("B and A are within noise of each other, judged on 1 of 2 tests.");
        assertThat(Sentences.all(partly.summary().leftOut()))
                .containsExactly(
                        "The overall figure leaves out 1 test whose figures a warning makes invalid: Sequential read: 1 MiB, depth 8.");
        assertThat(partly.results().get(0).entries())
                .noneMatch(entry -> entry.standing().best());
        assertThat(partly.wins()).containsEntry("A", 1);
        assertThat(VerdictText.answer(wholly.summary())).startsWith("No run can be called faster");
        assertThat(json(wholly).toString()).isEqualTo("{\"outcome\":\"undecided\",\"ratio\":9}");
    }

    @Test
    void aRunWithOnlyVoidedFiguresLeavesTheOthersToCompare() {
        assertThat(VerdictText.answer(compare(
                                run(1, "RAM", cached(steady(SEQUENTIAL, 9000))),
                                run(2, "A", steady(SEQUENTIAL, 200)),
                                run(3, "B", steady(SEQUENTIAL, 100)))
                        .summary()))
                .startsWith("A is 2.00× as fast as B overall")
                .endsWith("Not compared, since warnings make their figures invalid: RAM.");
    }

    @Test
    void aSweepCountsAsOneTest() {
        Verdict verdict = compare(sweep(1, "A", 400, 100), sweep(2, "B", 100, 100))
                .summary()
                .overall();

        assertThat(verdict.tests()).isEqualTo(2);
        assertThat(verdict.lead().ratio()).isCloseTo(2, within(1e-9));
    }

    @Test
    void pairedTrialsDecideWhatSeparateRunsCannot() {
        double[] pace = {100, 140, 80, 120, 70, 110, 90, 130, 100, 85};
        double[] tenthMore = IntStream.range(0, pace.length)
                .mapToDouble(i -> pace[i] * (1.09 + 0.02 * (i % 2)))
                .toArray();
        Measurement[] a = {test(SEQUENTIAL, tenthMore), test("sqlite", pace)};
        Measurement[] b = {test(SEQUENTIAL, pace), test("sqlite", tenthMore)};
        Summary paired = compare(run(1, "A", paired(a, PAIRING)), run(2, "B", paired(b, PAIRING)))
                .summary();
        Summary apart = compare(
                        run(1, "A", paired(a, PAIRING)), run(2, "B", paired(b, new Pairing("other", 2, 2, 0.05, 180))))
                .summary();
        PairedRatio each = PairedRatio.of(
                a[0].results().get(0).score().trials(),
                b[0].results().get(0).score().trials(),
                PAIRING.ranges());
        PairedRatio live = PairedRatio.overall(List.of(each, each));

        assertThat(paired.overall().lead().gap().range().low())
                .isCloseTo(Math.exp(live.logRatio() - live.radius()), within(1e-9));
        assertThat(VerdictText.answer(paired))
                .startsWith("A is 10% faster than B overall (")
                .endsWith("measured head to head).");
        assertThat(VerdictText.answer(apart)).startsWith("A and B are within noise");
        assertThat(Sentences.all(apart.detail())).containsExactly("To settle it, run the drives head to head.");
        assertThat(apart.advice()).isEqualTo(apart.detail());
        assertThat(paired.advice()).isEmpty();
    }

    @Test
    void runsWithNothingInCommonAreUndecidedAndOneRunHasNoVerdict() throws IOException {
        Run a = run(1, "A", steady(SEQUENTIAL, 1));

        assertThat(json(compare(a, run(2, "B", steady(RANDOM, 1)))).toString())
                .isEqualTo("{\"outcome\":\"undecided\"}");
        assertThat(json(compare(a)).isMissingNode()).isTrue();
    }

    /** A verdict on one test is that test's mark, and one on several says so if no mark bears it out. */
    private static void agreesWithTheTable(Verdict verdict, Comparison comparison) {
        List<ComparedResult> tests = TestScores.of(
                        comparison.results().stream()
                                .filter(result -> verdict.use() == null
                                        || result.subject().use() == verdict.use())
                                .toList(),
                        comparison.runs())
                .tests();
        boolean clear = verdict.lead().margin() == Margin.CLEAR;
        if (clear) {
            assertThat(tests)
                    .noneMatch(test ->
                            test.countedOf(verdict.leader()).measurement().voided());
        }
        if (tests.size() == 1 && verdict.lead().gap().basis() != Gap.Basis.VOIDED) {
            assertThat(tests.get(0).countedOf(verdict.leader()).standing().best() || !clear)
                    .isTrue();
            assertThat(tests.get(0).countedOf(verdict.lead().over()).standing().margin())
                    .isEqualTo(verdict.lead().margin());
        }
        assertThat(Sentences.all(comparison.summary().detail()))
                .noneMatch(sentence -> sentence.matches("First place is within noise in (\\d+) of \\1 .*"));
    }

    private static List<Run> anyRuns(Random random) {
        int count = 2 + random.nextInt(4) / 2 * random.nextInt(3);
        int tests = 1 + random.nextInt(4);
        int trials = List.of(1, 2, 3, 3, 10, 20).get(random.nextInt(6));
        double noise = List.of(0.002, 0.02, 0.1, 0.4, 2.0).get(random.nextInt(5));
        double spread = List.of(0.0, 0.1, 0.5, 2.0).get(random.nextInt(4));
        Pairing pairing = random.nextInt(3) == 0 ? new Pairing("duel", count, tests, 0.05, 180) : null;
        WanderingDrive drive = new WanderingDrive("D", 0, noise / 2, noise);
        List<Run> runs = new ArrayList<>();
        for (int id = 1; id <= count; id++) {
            Run run = drive.run(random, id, 100 * Math.exp(spread * random.nextGaussian()), tests, trials, pairing);
            runs.add(run.toBuilder()
                    .measurements(run.measurements().stream()
                            .map(test -> random.nextInt(12) == 0 ? cached(test) : test)
                            .toList())
                    .build());
        }
        return runs;
    }

    private static Run sweep(long id, String name, double swept, double sequential) {
        return run(
                id,
                name,
                Stream.concat(
                                Stream.of(1, 2, 4, 8, 16)
                                        .map(depth -> steady("io:pattern=rand-read,block=4k,depth=" + depth, swept)),
                                Stream.of(steady(SEQUENTIAL, sequential)))
                        .toArray(Measurement[]::new));
    }

    private static Measurement[] paired(Measurement[] tests, Pairing pairing) {
        return Stream.of(tests)
                .map(test -> test.toBuilder().pairing(pairing).build())
                .toArray(Measurement[]::new);
    }

    private static Measurement cached(Measurement test) {
        return test.toBuilder()
                .warnings(List.of(new Warning(Warning.CACHED, "From memory.", "")))
                .build();
    }

    private static JsonNode json(Comparison comparison) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        JsonWriter.write(comparison, new Heading("", "", ""), out);
        return Json.MAPPER.readTree(out.toByteArray()).path("verdict");
    }
}
