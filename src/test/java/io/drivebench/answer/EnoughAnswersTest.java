package io.drivebench.answer;

import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.answer.Answer.Verdict;
import io.drivebench.model.Direction;
import io.drivebench.model.Measurement;
import io.drivebench.model.Plan;
import io.drivebench.model.Requirement;
import io.drivebench.model.Result;
import io.drivebench.model.Run;
import io.drivebench.model.Score;
import io.drivebench.model.Series;
import io.drivebench.model.TestSpec;
import io.drivebench.model.TrialPolicy;
import io.drivebench.model.Warning;
import io.drivebench.plan.Presets;
import io.drivebench.wording.AnswerText;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The answers {@code requirement} and {@code use}, on figures that are known exactly. */
class EnoughAnswersTest {
    @Test
    void aRequirementIsMetOnlyIfItsWholeRangeIs() {
        assertThat(text("iops>=1500", reads(2000, 2010, 1990)))
                .isEqualTo("The requirement iops>=1500 is met. Title (description): 2,000 IOPS.");
        assertThat(text("iops>=1500", reads(1510, 1900, 1690)))
                .startsWith("Not sure")
                .contains("between 1,278 and 2,261 IOPS", "trials would settle it");
        assertThat(text("iops>=1500", reads(9000))).startsWith("Not sure").contains("One trial");
        assertThat(text("iops>=1500", reads(900))).contains("is not met");
        assertThat(text("iops>=1500", reads(100, 1400, 700))).contains("is not met");
    }

    @Test
    void aDriveExactlyAtTheLimitSeldomPasses() {
        Random random = new Random(13);
        long passed = Stream.generate(() -> reads(random.doubles(3)
                        .map(unused -> 1500 + 100 * random.nextGaussian())
                        .toArray()))
                .limit(1000)
                .filter(reads -> RequirementAnswer.allMet(requiring("iops>=1500", reads)))
                .count();

        assertThat(passed).isBetween(10L, 45L);
    }

    @Test
    void theWorstOfTheBoundTestsDecides() {
        Measurement[] both = {reads(2000, 2001), writes(400, 401)};

        assertThat(text("iops>=1500", both)).contains("is not met", "400.5 IOPS");
        assertThat(text("1:iops>=1500", both)).contains("is met");
    }

    @Test
    void aVoidedFailedOrMissingFigureMeetsNothing() {
        Measurement good = reads(2000, 2001, 2002);
        Measurement cached = good.toBuilder()
                .warnings(List.of(new Warning(Warning.CACHED, "", "")))
                .build();
        Measurement failed = good.toBuilder().status(Measurement.Status.FAILED).build();
        Run stopped = requiring("iops>1", good, writes(5, 5)).toBuilder()
                .measurements(List.of(good))
                .build();

        assertThat(text("iops>1", cached)).startsWith("Not sure").contains("The test measured a cache");
        assertThat(text("iops>1", failed)).startsWith("Not sure").contains("Test 1 did not finish");
        assertThat(text(stopped)).startsWith("Not sure").contains("Test 2 did not finish");
        assertThat(text("after-speed>1", write(0, 20, 50)))
                .startsWith("Not sure")
                .contains("no figure");
    }

    @Test
    void aSingleLongWriteTakesItsRangeFromItsCurve() {
        assertThat(text("throughput>=45MB/s", write(0, 20, 50))).contains("is met");
        assertThat(text("throughput>=45MB/s", write(0, 10, 80, 10, 20))).contains("Not sure", "A longer write");
    }

    @Test
    void etcdIsJudgedInItsOwnWords() {
        Plan etcd = Presets.plan("etcd");
        String test = etcd.tests().get(0).toString();

        assertThat(text(run(etcd, measured(test, result("latency-p99", "µs", 2000, 2100, 1900)))))
                .isEqualTo("The drive is fast enough for etcd."
                        + " 99% of its flushes (fdatasync) took up to 2.00 ms; etcd needs under 10 ms.");
        assertThat(text(run(etcd, measured(test, result("latency-p99", "µs", 7000, 9900, 9000)))))
                .startsWith("Not sure whether the drive is fast enough for etcd.");
    }

    @Test
    void videoGoesByTheSlowestSecondsAndCopiesByTheCurve() {
        // 20 GB of cache, then 200 MB/s with three seconds at 120.
        Measurement write = write(20, 20, 1000, 10, 200, 3, 120, 50, 200);

        assertThat(text(run(Presets.plan("video"), write)))
                .isEqualTo("Fast enough for 4K camera video (XAVC S) and 4K ProRes 422 HQ at 30 fps."
                        + " Its slowest 3 seconds ran at 120.0 MB/s, once its 20 GB write cache was full."
                        + " 4K ProRes 422 HQ at 60 fps needs 221 MB/s."
                        + " Copying to it: 10 GB in 10 s; extrapolated, 100 GB in 7 min"
                        + " and 1,000 GB in 1 h 22 min.");
    }

    @Test
    void aStallRulesVideoOutAndAShortWriteTellsNothing() {
        Plan video = Presets.plan("video");

        assertThat(Answers.of(run(video, write(0, 20, 500, 4, 1, 20, 500))))
                .filteredOn(answer -> answer.question() == Answer.Question.USE)
                .extracting(Answer::verdict)
                .containsExactly(Verdict.BAD);
        assertThat(text(run(video, write(0, 2, 500)))).startsWith("Not sure").contains("too soon");
        assertThat(text(run(video))).startsWith("Not sure").contains("did not finish");
    }

    @Test
    void aCardsClassesNeedEveryOneOfTheirFigures() {
        Plan card = Presets.plan("sd-card");

        assertThat(text(run(card, write(0, 30, 65), reads(4500, 4510, 4490), writes(800, 801, 799))))
                .startsWith("In this reader the card meets C10, U3, V30, V60 and A1. It misses V90 and A2.")
                .contains("not a certification");
        assertThat(text(run(card, write(0, 30, 12), reads(1400, 1600, 1550), writes(800, 801, 799))))
                .contains("meets C10. ", "A1 is too close to call");
        assertThat(text(run(card, write(0, 30, 9), reads(4500, 4510), writes(2500, 2501))))
                .contains("too slow even for class C10");
        assertThat(text(run(card, write(0, 30, 95)))).contains("V90. A1 and A2 need the tests");
    }

    private static String text(String requirement, Measurement... measurements) {
        return text(requiring(requirement, measurements));
    }

    private static String text(Run run) {
        List<Answer> answers = new ArrayList<>(RequirementAnswer.of(run));
        answers.addAll(UseAnswer.of(run));
        assertThat(answers).hasSize(1);
        return AnswerText.of(answers.get(0));
    }

    private static Run requiring(String requirement, Measurement... measurements) {
        List<TestSpec> tests = Stream.of(measurements).map(Measurement::test).toList();
        return run(
                new Plan("", tests, TrialPolicy.ADAPTIVE).withRequirements(List.of(Requirement.parse(requirement))),
                measurements);
    }

    private static Run run(Plan plan, Measurement... measurements) {
        return Run.builder("A").plan(plan).measurements(List.of(measurements)).build();
    }

    private static Measurement reads(double... trials) {
        return measured("io:pattern=rand-read,block=4k", result("iops", "IOPS", trials));
    }

    private static Measurement writes(double... trials) {
        return measured("io:pattern=rand-write,block=4k", result("iops", "IOPS", trials));
    }

    /** Takes pairs of seconds and MB/s, and gives the curve a point for each second. */
    private static Measurement write(double cacheGigabytes, int... levels) {
        List<Double> speeds = new ArrayList<>();
        for (int level = 0; level < levels.length; level += 2) {
            for (int second = 0; second < levels[level]; second++) {
                speeds.add((double) levels[level + 1]);
            }
        }
        double[] values = speeds.stream().mapToDouble(Double::doubleValue).toArray();
        double[] written = new double[values.length];
        for (int second = 0; second < values.length; second++) {
            written[second] = (second == 0 ? 0 : written[second - 1]) + values[second] / 1000;
        }
        Result mean =
                result("throughput", "MB/s", DoubleStream.of(values).average().orElseThrow());
        Measurement write = cacheGigabytes > 0
                ? measured("sustained-write", mean, result("cache-size", "GB", cacheGigabytes))
                : measured("sustained-write", mean);
        return write.toBuilder()
                .series(List.of(new Series(Series.SPEED_BY_WRITTEN, "MB/s", written, values)))
                .build();
    }

    private static Measurement measured(String test, Result... results) {
        return Measurement.builder()
                .test(TestSpec.parse(test))
                .results(List.of(results))
                .build();
    }

    private static Result result(String metric, String unit, double... trials) {
        return Result.named(metric, "Title", "description", unit, Direction.HIGHER_IS_BETTER)
                .withScore(Score.ofTrials(DoubleStream.of(trials).boxed().toList()));
    }
}
