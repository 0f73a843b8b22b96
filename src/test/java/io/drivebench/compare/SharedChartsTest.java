package io.drivebench.compare;

import static io.drivebench.compare.MadeUpRuns.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.drivebench.compare.data.ComparedResult;
import io.drivebench.compare.data.ComparedResult.Kind;
import io.drivebench.compare.data.Entry;
import io.drivebench.compare.options.ViewSwitch;
import io.drivebench.exchange.SampleComparison;
import io.drivebench.match.Matching;
import io.drivebench.match.Source;
import io.drivebench.model.Direction;
import io.drivebench.model.Measurement;
import io.drivebench.model.Result;
import io.drivebench.model.Run;
import io.drivebench.model.Score;
import io.drivebench.model.Series;
import io.drivebench.model.TestSpec;
import io.drivebench.support.Quantities;
import io.drivebench.support.Sentences;
import io.drivebench.wording.Footnotes;
import io.drivebench.wording.ResultText;
import io.drivebench.workload.Option;
import io.drivebench.workload.Workload;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SharedChartsTest {
    @Test
    void footnoteOptionsShareAChartAndIdentifyingOnesDoNot() {
        Comparison comparison = compare(
                run(1, "A", steady(SEQUENTIAL + ",seconds=5", 100), steady("io:depth=1", 50)),
                run(2, "B", steady(SEQUENTIAL + ",seconds=1", 90)));
        assertThat(comparison.results())
                .extracting(result -> result.entries().size())
                .containsExactly(2, 1);
        assertThat(Footnotes.of(comparison.results().get(0))).contains("A – Seconds: 5.", "B – Seconds: 1.");
        assertThat(Sentences.all(comparison.summary().caveats()))
                .anyMatch(caveat -> caveat.startsWith("Settings differ in 1 test: seconds."));
    }

    @Test
    void aCappedTestSharesTheChartOfAnUncappedOneAndSaysSo() {
        Comparison comparison =
                compare(run(1, "A", steady(SEQUENTIAL + ",cap=4g", 100)), run(2, "B", steady(SEQUENTIAL, 90)));
        assertThat(comparison.results()).hasSize(1);
        assertThat(Footnotes.of(comparison.results().get(0))).contains("A – Data cap: 4 GiB.");
        assertThat(Sentences.all(comparison.summary().caveats()))
                .anyMatch(caveat -> caveat.startsWith("Settings differ in 1 test: data cap."));
    }

    @Test
    void everyIdentifyingNumberOfEveryWorkloadMakesAChartOfItsOwn() {
        for (Workload workload : WORKLOADS.all()) {
            String base = workload.id() + (workload.id().equals("io") ? ":pattern=rand-mixed," : ":");
            for (Option option : workload.options()) {
                if (option.identifying() && (option.type() == Option.Type.COUNT || option.type() == Option.Type.SIZE)) {
                    long standard = Quantities.parseSize(option.defaultValue()).orElseThrow();
                    long other = standard == 0 ? 2 : standard * 2 <= option.max() ? standard * 2 : standard / 2;
                    assertThat(compare(
                                            run(1, "A", steady(base, 1)),
                                            run(2, "B", steady(base + option.key() + "=" + other, 1)))
                                    .results())
                            .as(base + option.key())
                            .hasSize(2);
                }
            }
        }
    }

    @Test
    void aFixedRateOrAMixOfBlocksMakesAChartOfItsOwn() {
        Comparison comparison = compare(
                run(1, "A", steady("io:block=4k", 1), steady("io:block=4k,rate=500iops", 1)),
                run(2, "B", steady("io:block=4k,rate=0.5kiops", 1), steady("io:block=4k,blocks=4k/50:8k/50", 1)));
        assertThat(comparison.results())
                .extracting(result -> result.entries().size())
                .containsExactlyInAnyOrder(1, 2, 1);
    }

    @Test
    void oneRunOnTwoEnginesGetsTwoChartsAndOthersJoinTheirOwn() {
        Comparison comparison = compare(
                run(1, "A", steady(RANDOM + ",engine=aio", 100), steady(RANDOM + ",engine=io_uring", 120)),
                run(2, "B", steady(RANDOM + ",engine=io_uring", 60)));
        assertThat(comparison.results())
                .extracting(
                        result -> result.description() + " " + result.entries().size())
                .containsExactly("4 KiB, depth 32 (engine aio) 1", "4 KiB, depth 32 (engine io_uring) 2");
    }

    @Test
    void aFailureOnOneEngineDoesNotSplitTheOthersMetrics() {
        List<Score> scores = List.of(Score.of(100), Score.of(25_000));
        Comparison comparison = compare(
                run(1, "A", failed(RANDOM + ",engine=aio"), test(RANDOM + ",engine=io_uring", scores)),
                run(2, "B", test(RANDOM + ",engine=io_uring", scores)));
        assertThat(comparison.results())
                .extracting(result -> result.entries().size())
                .containsExactly(1, 2, 2);
        assertThat(comparison.summary().overall().tests()).isOne();
    }

    @Test
    void aFailedTestShowsInEachOfItsChartsWithItsReason() {
        Comparison comparison = compare(
                run(1, "A", failed(RANDOM)), run(2, "B", test(RANDOM, List.of(Score.of(100), Score.of(25_000)))));
        assertThat(comparison.results()).hasSize(2).allSatisfy(result -> {
            assertThat(ResultText.value(result.entries().get(0))).isEqualTo("failed");
            assertThat(Footnotes.of(result)).contains("A: The drive is full.");
        });
        assertThat(compare(run(1, "A", failed(RANDOM))).results()).hasSize(1);
    }

    @Test
    void repeatsAreAllShownAndTheLastCounts() {
        Comparison comparison = compare(
                options(ViewSwitch.SORT_BY_VALUE),
                run(1, "A", steady(SEQUENTIAL, 50), steady(SEQUENTIAL, 300)),
                run(2, "B", steady(SEQUENTIAL, 100)));
        assertThat(comparison.results().get(0).entries())
                .extracting(Entry::label)
                .containsExactly("A #1", "A #2", "B");
        assertThat(ResultText.value(comparison.table().rows().get(0).cells().get(0)))
                .isEqualTo("50.00 / 300.0");
        assertThat(comparison.summary().overall().lead().ratio()).isCloseTo(3, within(1e-9));
    }

    @Test
    void anImportKeepsItsOwnWordsAloneAndIsConvertedBesideOurs() {
        Run published = numbered(SampleComparison.runs()).get(0);
        Predicate<ComparedResult> sequentialRead =
                result -> result.subject().name().startsWith("Sequential read")
                        && result.unit().equals("MB/s");
        ComparedResult alone = compare(published).results().stream()
                .filter(sequentialRead)
                .findFirst()
                .orElseThrow();
        assertThat(alone.title()).isEqualTo("Flexible IO Tester");
        assertThat(alone.entries().get(0).score().value()).isEqualTo(3402);

        Entry imported = alone.entries().get(0);
        TestSpec same = new Matching(WORKLOADS)
                .match(imported.measurement(), imported.result())
                .orElseThrow()
                .test();
        Comparison mixed = compare(published, run(9, "Mine", steady(same.toString(), 3500)));
        ComparedResult shared =
                mixed.results().stream().filter(sequentialRead).findFirst().orElseThrow();
        assertThat(shared.title()).isEqualTo("Sequential read");
        assertThat(shared.entries().get(0).score().value()).isCloseTo(3402 * 1.048576, within(1e-9));
        assertThat(shared.entries().get(0).standing().best()).isTrue();
        assertThat(Footnotes.of(shared))
                .contains(
                        "Imported figures were printed in MB/s of 1,048,576 bytes, and are converted to MB/s of 1,000,000 bytes.");
        assertThat(Sentences.all(mixed.summary().caveats())).anyMatch(caveat -> caveat.contains("was imported"));
    }

    @Test
    void importedTemperaturesJoinOursWhateverTheirDevice() {
        Result parent = phoronix("Test", "pts/unknown-1.0.0", "1").withScore(Score.of(5));
        Result sensor = Result.named(
                        "", "Test", "Drive Temperature (nvme1n1) Monitor", "Celsius", Direction.LOWER_IS_BETTER)
                .withSeries(new Series(Series.TEMPERATURE, "Celsius", new double[0], new double[] {40, 42}))
                .withSource(Map.of(
                        Source.FORMAT,
                        Source.PHORONIX,
                        Source.IDENTIFIER,
                        "",
                        Source.PARENT,
                        Source.comparisonHash(parent)));
        Comparison comparison = compare(
                showcase(1).get(0),
                run(7, "Imported", holding(parent), holding(sensor)),
                run(8, "Cold", steady(SEQUENTIAL, 1)));
        assertThat(comparison.monitors().get(0).entries())
                .extracting(Entry::label)
                .containsExactly("Samsung SSD 990 PRO 2 TB", "Imported");
        assertThat(comparison.results().get(comparison.results().size() - 1).children())
                .extracting(ComparedResult::kind)
                .containsExactly(Kind.TEMPERATURE);
        assertThat(Sentences.all(comparison.missingTemperatures()))
                .containsExactly("No temperature for Cold. None was recorded.");
    }

    @Test
    void versionsOfAnUnknownTestStayApartUntilCondensed() {
        Comparison comparison = compare(
                run(1, "A", holding(phoronix("Zip", "pts/zip-1.0.0", "3.0").withScore(Score.of(5)))),
                run(2, "B", holding(phoronix("Zip", "pts/zip-1.1.0", "3.1").withScore(Score.of(6)))));
        assertThat(comparison.results()).hasSize(2);
        assertThat(comparison.with(options(ViewSwitch.CONDENSE_VERSIONS)).results())
                .singleElement()
                .satisfies(result -> {
                    assertThat(result.title()).isEqualTo("Zip by version");
                    assertThat(result.entries())
                            .extracting(Entry::group)
                            .containsExactly("3.0 (pts/zip-1.0)", "3.1 (pts/zip-1.1)");
                });
    }

    @Test
    void aTestOfALaterVersionStillShows() {
        Measurement later = holding(Result.named("speed", "Future", "", "MB/s", Direction.HIGHER_IS_BETTER)
                        .withScore(Score.of(1)))
                .toBuilder()
                .test(TestSpec.parse("future:x=1"))
                .build();
        assertThat(compare(run(1, "A", later), run(2, "A", later))
                        .results()
                        .get(0)
                        .entries())
                .extracting(Entry::label)
                .containsExactly("A", "A (2)");
    }

    @Test
    void sweepsRiseAlongTheirOptionAndNeedThreeValues() {
        Measurement[] blocks = Stream.of("1m", "512", "64k")
                .map(block -> steady("io:block=" + block, 10))
                .toArray(Measurement[]::new);
        assertThat(compare(run(1, "A", blocks)).sweeps()).singleElement().satisfies(sweep -> {
            assertThat(sweep.name()).isEqualTo("Sequential read by block size: depth 8");
            assertThat(sweep.entries()).extracting(Entry::group).containsExactly("512 B", "64 KiB", "1 MiB");
        });
        assertThat(compare(run(1, "A", blocks[0], blocks[1])).sweeps()).isEmpty();
    }

    @Test
    void theSyncEngineStandsAtDepthOneInASweep() {
        Run run = run(1, "A", steady("io:depth=64,engine=sync", 1), steady("io:depth=4", 4), steady("io:depth=8", 8));
        assertThat(compare(run).sweeps().get(0).entries())
                .extracting(Entry::group)
                .containsExactly("1", "4", "8");
    }

    private static Measurement failed(String spec) {
        return test(spec, List.of()).toBuilder()
                .status(Measurement.Status.FAILED)
                .error("The drive is full.")
                .build();
    }

    private static Result phoronix(String title, String identifier, String version) {
        return Result.named("", title, "", "Seconds", Direction.LOWER_IS_BETTER)
                .withSource(
                        Map.of(Source.FORMAT, Source.PHORONIX, Source.IDENTIFIER, identifier, Source.VERSION, version));
    }

    private static Measurement holding(Result result) {
        return Measurement.builder().results(List.of(result)).build();
    }
}
