package io.drivebench.benchmark;

import io.drivebench.catalog.Catalog;
import io.drivebench.catalog.Import;
import io.drivebench.compare.MadeUpRuns;
import io.drivebench.model.Measurement;
import io.drivebench.model.Run;
import io.drivebench.model.Score;
import io.drivebench.model.Series;
import io.drivebench.support.Folders;
import io.drivebench.support.Quantities;
import io.drivebench.ui.common.Page;
import io.drivebench.ui.results.DrawingView;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;

/**
 * The Runs and Compare screens over a large catalogue and over a tenth of it, in the real window with software
 * rendering and no display. A time runs from the action until everything in sight is laid out and drawn.
 */
public final class CatalogBenchmark extends TimedWindow {
    static final int PAUSE_MILLIS = 150;

    private static final int COMPARED_RUNS = 20;
    private static final int OPENINGS = 3;
    private static final int FRAMES = 120;
    private static final int PIXELS_A_FRAME = 30;

    private final Map<String, List<Double>> milliseconds = new LinkedHashMap<>();

    private CatalogBenchmark() {}

    public static void main(String[] arguments) throws Throwable {
        startToolkit();
        Map<String, List<Double>> full = new CatalogBenchmark().measure(10_000, 72);
        Map<String, List<Double>> tenth = new CatalogBenchmark().measure(1_000, 7);
        System.out.println(
                "| 10,000 runs; 20 runs of 504 results | first time | median | slowest | median at a tenth | ratio |\n| --- | --- | --- | --- | --- | --- |");
        full.forEach((name, times) -> System.out.printf(
                Locale.ROOT,
                "| %s | %.0f ms | %.0f ms | %.0f ms | %.0f ms | %.1f |%n",
                name,
                times.get(0),
                median(times),
                Collections.max(times),
                median(tenth.get(name)),
                median(times) / median(tenth.get(name))));
        System.out.printf(
                "%nThe heap was limited to %s.%n",
                Quantities.binarySize(Runtime.getRuntime().maxMemory()));
        System.exit(0);
    }

    private Map<String, List<Double>> measure(int runs, int tests) throws Throwable {
        home = Files.createTempDirectory("drivebench-catalog");
        try {
            openWindow();
            List<Long> compared = fill(services.catalog(), runs, tests);
            for (int opening = 0; opening < OPENINGS; opening++) {
                restart();
                waitForText("Choose a folder");
                time(
                        "Opening Runs (target 500 ms)",
                        () -> context.navigation().show(Page.RUNS),
                        () -> listedRuns() == runs);
                for (String words : List.of("drive 7", "run", "run 12", "")) {
                    int before = fx(this::listedRuns);
                    time(
                            "a search applies (target 100 ms)",
                            () -> this.<TextField>node("#search").setText(words),
                            () -> listedRuns() != before);
                }
                time(
                        "Compare shows (target 1,000 ms)",
                        () -> context.navigation().compare(compared),
                        () -> node("#answer-sentence") != null && chartsDrawn());
            }
            time(
                    "the Results tab shows",
                    () -> this.<TabPane>node("#compare-tabs")
                            .getSelectionModel()
                            .select(1),
                    this::chartsDrawn);
            applyOptions();
            scroll();
            time(
                    "the Table tab shows",
                    () -> this.<TabPane>node("#compare-tabs")
                            .getSelectionModel()
                            .select(2),
                    () -> node(".shade-best") != null);
            closeWindow();
        } finally {
            Folders.deleteIn(home.toAbsolutePath(), entry -> true, () -> {});
            Files.delete(home);
        }
        return milliseconds;
    }

    /** Returns the runs to compare, which have that many tests. */
    static List<Long> fill(Catalog catalog, int runs, int tests) {
        Random random = new Random(1);
        Measurement small = MadeUpRuns.steady(MadeUpRuns.SEQUENTIAL, 1000);
        List<Run> all = new ArrayList<>();
        for (int index = 0; index < runs; index++) {
            all.add(Run.builder("Run " + index)
                    .target(MadeUpRuns.target("Drive " + index % 50, 2, "ext4"))
                    .started(Instant.ofEpochSecond(1_700_000_000L + 3600L * index))
                    .measurements(
                            index < COMPARED_RUNS
                                    ? IntStream.rangeClosed(1, tests)
                                            .mapToObj(depth -> test(depth, random))
                                            .toList()
                                    : List.of(small))
                    .build());
        }
        List<Import> imports =
                all.stream().map(run -> Import.alone(run.name(), run)).toList();
        return catalog.addImports(imports).parts().stream()
                .limit(COMPARED_RUNS)
                .map(added -> added.run().id())
                .toList();
    }

    /** Seven results and a temperature series. */
    private static Measurement test(int depth, Random random) {
        List<Score> scores = Stream.generate(() -> MadeUpRuns.noisy(random, 500 + random.nextInt(500), 0.03, 3))
                .limit(7)
                .toList();
        return MadeUpRuns.test("io:pattern=rand-read,block=4k,depth=" + depth, scores).toBuilder()
                .series(List.of(
                        MadeUpRuns.series(Series.TEMPERATURE, "°C", 60, 0.25, sample -> 40 + random.nextInt(9))))
                .build();
    }

    private void applyOptions() {
        for (String group : List.of("#group-statistics", "#group-graphs")) {
            onFx(() -> this.<TitledPane>node(group).setExpanded(true));
        }
        for (String option : List.of("#normalize", "#sort-by-value", "#remove-outliers", "#show-run-1")) {
            CheckBox box = find(option);
            for (int press = 0; press < 2; press++) {
                DrawingView chart = fx(() -> charts().get(0));
                Object before = fx(() -> picture(chart));
                time("an option applies (target 200 ms)", box::fire, () -> picture(chart) != before && chartsDrawn());
            }
        }
    }

    private void scroll() throws InterruptedException {
        CountDownLatch done = new CountDownLatch(FRAMES);
        List<Double> gaps = new ArrayList<>();
        milliseconds.put("a frame while scrolling (17 ms at best)", gaps);
        onFx(() -> new AnimationTimer() {
            private final ScrollPane scroller = (ScrollPane) front();
            private long last = System.nanoTime();

            @Override
            public void handle(long pulse) {
                long now = System.nanoTime();
                gaps.add((now - last) / 1e6);
                last = now;
                scroller.setVvalue(scroller.getVvalue()
                        + PIXELS_A_FRAME
                                / scroller.getContent().getLayoutBounds().getHeight());
                if (gaps.size() == FRAMES) {
                    stop();
                }
                done.countDown();
            }
        }.start());
        done.await();
    }

    private void time(String name, Runnable action, BooleanSupplier finished) {
        sleep(PAUSE_MILLIS);
        milliseconds.computeIfAbsent(name, key -> new ArrayList<>()).add(millisecondsUntil(action, finished));
    }

    private Node front() {
        return this.<TabPane>node("#compare-tabs")
                .getSelectionModel()
                .getSelectedItem()
                .getContent();
    }

    private List<DrawingView> charts() {
        return front().lookupAll(".drawing").stream()
                .map(DrawingView.class::cast)
                .toList();
    }

    private boolean chartsDrawn() {
        return !charts().isEmpty()
                && charts().stream()
                        .filter(chart -> chart.localToScene(0, 0).getY() < stage.getHeight())
                        .allMatch(DrawingView::isCurrent);
    }

    private static Object picture(DrawingView chart) {
        return ((javafx.scene.image.ImageView) chart.getChildrenUnmodifiable().get(0)).getImage();
    }

    private static double median(List<Double> times) {
        return Interleaved.median(times.stream().mapToDouble(time -> time).toArray());
    }
}
