package io.drivebench.benchmark;

import io.drivebench.chart.ChartTheme;
import io.drivebench.chart.Charts;
import io.drivebench.chart.Figure;
import io.drivebench.chart.LiveChart;
import io.drivebench.chart.Recording;
import io.drivebench.compare.Comparison;
import io.drivebench.compare.MadeUpRuns;
import io.drivebench.compare.options.ViewOptions;
import io.drivebench.compare.options.ViewSwitch;
import io.drivebench.model.Measurement;
import io.drivebench.model.Run;
import io.drivebench.model.Score;
import io.drivebench.model.Series;
import io.drivebench.model.ThroughputUnit;
import io.drivebench.report.Pictures;
import io.drivebench.support.DrivebenchException;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times a large comparison, its options and a long series, at one and at ten times the size. Under a minute. */
public final class CompareBenchmark {
    private static final int RUNS = 20;
    private static final int RESULTS = 500;
    private static final int EIGHT_HOURS = 8 * 3600 * 4;
    private static final int ROUNDS = 7;

    private CompareBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        List<Run> small = runs(RESULTS);
        // The application has drawn something by the time that it compares.
        show(Comparison.of(MadeUpRuns.showcase(2), ViewOptions.DEFAULT, MadeUpRuns.WORKLOADS));
        double first = millis(() -> show(Comparison.of(small, ViewOptions.DEFAULT, MadeUpRuns.WORKLOADS)))
                .call();
        List<Run> large = runs(10 * RESULTS);

        System.out.println(
                "| case | target | median | ten times the data | ratio (at most 12) |\n| --- | --- | --- | --- | --- |");
        System.out.printf(Locale.ROOT, "| 20 runs of 500 results, the first time | 1000 ms | %.0f ms | | |%n", first);
        row(
                "20 runs of 500 results: compare, tables, three charts",
                1000,
                Stream.of(small, large)
                        .map(runs ->
                                millis(() -> show(Comparison.of(runs, ViewOptions.DEFAULT, MadeUpRuns.WORKLOADS)))));

        Comparison shown = Comparison.of(small, ViewOptions.DEFAULT, MadeUpRuns.WORKLOADS);
        ViewSwitch slowest = null;
        double most = 0;
        for (ViewSwitch option : ViewSwitch.values()) {
            Callable<Double> apply = millis(() -> show(shown.with(MadeUpRuns.options(option))));
            double time = Interleaved.median(new double[] {apply.call(), apply.call(), apply.call()});
            slowest = time > most ? option : slowest;
            most = Math.max(most, time);
        }
        ViewOptions options = MadeUpRuns.options(slowest);
        row(
                "the slowest option, `--" + slowest.flag() + "`, applied and shown",
                200,
                Stream.of(shown, Comparison.of(large, ViewOptions.DEFAULT, MadeUpRuns.WORKLOADS))
                        .map(comparison -> millis(() -> show(comparison.with(options)))));

        List<Run> monitored = Stream.of(EIGHT_HOURS, 10 * EIGHT_HOURS)
                .map(CompareBenchmark::monitored)
                .toList();
        row(
                "an 8-hour series, drawn in a comparison",
                100,
                monitored.stream()
                        .map(run -> MadeUpRuns.compare(run))
                        .map(comparison ->
                                millis(() -> draw(Charts.monitors(comparison).get(1), 1000))));
        LiveChart.View whole = new LiveChart.View(LiveChart.WHOLE_RUN, null, null, ThroughputUnit.MB, false);
        BufferedImage canvas = new BufferedImage(1150, 400, BufferedImage.TYPE_INT_ARGB_PRE);
        row(
                "the live chart after 8 hours",
                100,
                monitored.stream()
                        .map(run -> new Recording(run, MadeUpRuns.WORKLOADS))
                        .map(recording -> millis(() -> new LiveChart(recording, whole)
                                .draw(canvas.createGraphics(), 1150, 400, ChartTheme.LIGHT))));
        System.out.printf(
                Locale.ROOT, "%nHeap limit: %d MB.%n", Runtime.getRuntime().maxMemory() >> 20);
    }

    private static void row(String name, int target, Stream<Callable<Double>> sizes) throws Exception {
        List<Callable<Double>> sides = sizes.toList();
        Interleaved.Rounds<Double> rounds = Interleaved.measure(ROUNDS, List.of(sides.get(1), sides.get(0)));
        System.out.printf(
                Locale.ROOT,
                "| %s | %d ms | %.0f ms | %.0f ms | %s |%n",
                name,
                target,
                rounds.median(1, time -> time),
                rounds.median(0, time -> time),
                rounds.ratioTo(1, time -> time));
    }

    /** What the screen needs: every figure listed, both tables, and the charts in view drawn. */
    private static void show(Comparison comparison) {
        List<Figure> figures = new ArrayList<>();
        comparison.results().forEach(result -> figures.addAll(Charts.result(comparison, result)));
        figures.addAll(Charts.summary(comparison));
        Objects.requireNonNull(comparison.table());
        Objects.requireNonNull(comparison.system());
        try {
            figures.stream().limit(3).forEach(figure -> draw(figure, 900));
        } catch (DrivebenchException tooTall) {
            System.err.println("Not drawn, so the next row is too quick: " + tooTall.reason());
        }
    }

    private static Callable<Double> millis(Runnable work) {
        return () -> {
            long start = System.nanoTime();
            work.run();
            return (System.nanoTime() - start) / 1e6;
        };
    }

    /** Tests of five metrics each, with three to five trials. */
    private static List<Run> runs(int results) {
        Random random = new Random(1);
        List<Measurement> tests = IntStream.range(0, results / 5)
                .mapToObj(test -> MadeUpRuns.test(
                        "io:pattern=rand-read,block=" + (4 << (test % 10)) + "k,depth=" + (1 + test / 10),
                        Collections.nCopies(5, Score.of(1))))
                .toList();
        return IntStream.range(0, RUNS)
                .mapToObj(run -> Run.builder("Drive " + run)
                        .id(run + 1)
                        .price(100.0 + run)
                        .target(MadeUpRuns.target("Drive " + run, 2, "ext4"))
                        .measurements(tests.stream()
                                .map(test -> test.toBuilder()
                                        .results(test.results().stream()
                                                .map(result -> result.withScore(MadeUpRuns.noisy(
                                                        random,
                                                        500 + 500 * random.nextDouble(),
                                                        0.03,
                                                        3 + random.nextInt(3))))
                                                .toList())
                                        .build())
                                .toList())
                        .build())
                .toList();
    }

    private static Run monitored(int samples) {
        Random random = new Random(2);
        return Run.builder("Long run")
                .series(List.of(
                        MadeUpRuns.series(
                                Series.THROUGHPUT,
                                "MB/s",
                                samples,
                                0.25,
                                i -> i % 20_011 == 0 ? 7000 : 3000 + 300 * random.nextGaussian()),
                        MadeUpRuns.series(
                                Series.TEMPERATURE,
                                "°C",
                                samples,
                                0.25,
                                i -> Math.rint(55 + 10 * Math.sin(i / 5000.0)))))
                .build();
    }

    private static BufferedImage draw(Figure figure, int width) {
        return Pictures.of(figure, width, ChartTheme.LIGHT).raster(1);
    }
}
