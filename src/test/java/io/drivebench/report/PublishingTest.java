package io.drivebench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.drivebench.chart.ChartTheme;
import io.drivebench.chart.Charts;
import io.drivebench.chart.Figure;
import io.drivebench.compare.Comparison;
import io.drivebench.compare.MadeUpRuns;
import io.drivebench.compare.options.NoteLevel;
import io.drivebench.compare.options.ViewOptions;
import io.drivebench.model.Measurement;
import io.drivebench.model.Run;
import io.drivebench.model.Score;
import io.drivebench.model.Series;
import io.drivebench.model.SystemDescription;
import io.drivebench.report.drawing.Svg;
import io.drivebench.support.Items;
import io.drivebench.support.Quantities;
import io.drivebench.testing.Prerequisites;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What makes a report fit to publish: its first page, its length, its notes, its units and its pictures. */
class PublishingTest {
    private static final List<Run> REVIEW = Review.fifteenTests();
    private static final List<Run> SWEEP = Review.twelvePointSweep();
    private static final String NOISY = "noisy – The trials differ too much for a precise mean.";

    private final Reports reports = new Reports(MadeUpRuns.WORKLOADS);

    @TempDir
    Path folder;

    @Test
    void fifteenTestsOnThreeDrivesTakeAtMostEightPagesWithTheAnswerAndItsChartOnTheFirst() throws IOException {
        List<String> pages = shortPdf(REVIEW);

        assertThat(pages).hasSizeLessThanOrEqualTo(8);
        assertThat(pages.get(0)).containsSubsequence("is the fastest of 3", "Overall performance");
        assertThat(String.join("", pages))
                .containsSubsequence("Sequential read", "SQLite", "Sustained write", "In every run")
                .doesNotContain("p99.9 latency");
    }

    @Test
    void aSingleRunHasEveryMainFigureOnItsFirstPage() throws IOException {
        Run run = REVIEW.get(0);

        assertThat(shortPdf(List.of(run)).get(0))
                .contains(Quantities.figure(
                        run.measurements().get(14).results().get(0).score().value()));
    }

    @Test
    void htmlFoldsSecondaryMetricsAwayWithoutAScript() throws IOException {
        String html = text(REVIEW.subList(0, 2), NoteLevel.SHORT, ReportFormat.HTML);

        assertThat(html).contains("max latency").doesNotContain("<script", "<details open");
        assertThat(html.replaceAll("(?s)<details>.*?</details>", ""))
                .contains("Sequential read", "MB/s")
                .doesNotContain("- max latency");
    }

    @Test
    void aSweepHasOneLineForEachKindOfWarningUnlessAllAreAskedFor() {
        assertThat(sweepChart(NoteLevel.SHORT).warnings())
                .containsExactly(NOISY, "cached – The data did not all reach the drive, so the figure is too high.");
        assertThat(String.join("", sweepChart(NoteLevel.FULL).warnings())).contains("642.1", "scatter by 12%");
        assertThat(sweepChart(NoteLevel.NONE).warnings()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"TEXT", "MARKDOWN", "HTML"})
    void withoutNotesAVoidFigureKeepsItsMark(ReportFormat format) throws IOException {
        assertThat(text(SWEEP.subList(0, 2), NoteLevel.NONE, format))
                .contains("cached")
                .doesNotContain("noisy", "642.1");
    }

    @Test
    void warningsAreListedByKindButDataKeepsThemAll() throws IOException {
        assertThat(text(SWEEP, NoteLevel.SHORT, ReportFormat.TEXT)).containsOnlyOnce("- [noisy] 9 tests of ");
        assertThat(text(SWEEP, NoteLevel.FULL, ReportFormat.TEXT).lines().filter(line -> line.startsWith("- [noisy]")))
                .hasSize(27);
        assertThat(text(SWEEP, NoteLevel.NONE, ReportFormat.CSV)).contains("noisy: The 3 trials");
    }

    @Test
    void cardsKeepTheMarkOnAVoidFigureWithoutNotes() {
        for (List<Run> runs : List.of(REVIEW, REVIEW.subList(1, 2), SWEEP, SWEEP.subList(1, 2))) {
            assertThat(card(runs, NoteLevel.NONE)).contains("cached").doesNotContain("noisy");
            assertThat(card(runs, NoteLevel.SHORT)).contains(NOISY).doesNotContain("scatter by");
        }
    }

    @Test
    void aMeanOfVoidFiguresSaysSoWithoutNotesAndDoesNotLead() {
        List<Run> runs = Items.map(
                REVIEW.subList(0, 2),
                run -> run.toBuilder()
                        .measurements(run.measurements().subList(1, 2))
                        .build());
        Comparison comparison = reports.publishable(runs, ViewOptions.DEFAULT.withNotes(NoteLevel.NONE));
        List<Figure> summary = Charts.summary(comparison);

        assertThat(summary.get(0).footnotes())
                .anyMatch(note -> note.startsWith("Invalid: this includes figures of Crucial"));
        assertThat(Outline.mainChart(comparison, summary)).isEmpty();
    }

    @Test
    void aCardGivesAnErrorWithItsUnitAndASweepAsOneTile() {
        assertThat(card(REVIEW.subList(0, 1), NoteLevel.SHORT))
                .containsPattern("SE ±[\\d.]+ MB/s, N = 3 · [\\d.]+ IOPS");
        Run sweepAndMore = SWEEP.get(0).toBuilder()
                .measurements(Items.concat(SWEEP.get(0).measurements(), List.of(MadeUpRuns.steady("sqlite", 5))))
                .build();
        assertThat(card(List.of(sweepAndMore), NoteLevel.SHORT))
                .containsOnlyOnce("Random read")
                .contains("Best of 12 points");
    }

    @Test
    void peopleReadMillisecondsAndScriptsMicroseconds() throws IOException {
        Measurement all = MadeUpRuns.test(MadeUpRuns.RANDOM, Collections.nCopies(20, Score.of(603_099)));
        List<Run> runs = List.of(MadeUpRuns.run(1, "A", all));
        ByteArrayOutputStream terminal = new ByteArrayOutputStream();
        reports.show(new ReportRequest(runs, ViewOptions.DEFAULT, ReportOptions.DEFAULT, ReportFormat.TEXT), terminal);

        assertThat(terminal.toString(StandardCharsets.UTF_8))
                .contains("603.1 ms")
                .doesNotContain("µs");
        assertThat(text(runs, NoteLevel.SHORT, ReportFormat.HTML))
                .contains("603.1 ms")
                .doesNotContain("603,099 µs");
        assertThat(text(runs, NoteLevel.SHORT, ReportFormat.TEXT)).contains("603,099 µs");
        assertThat(text(runs, NoteLevel.SHORT, ReportFormat.CSV)).contains("µs,false,603099,");
        assertThat(text(runs, NoteLevel.SHORT, ReportFormat.JSON)).doesNotContain("\"ms\"");
    }

    @Test
    void curvesAreNumbersAndTheirNamesNoFormulas() throws IOException {
        Run run = SWEEP.get(0).toBuilder()
                .name("=1+1")
                .series(List.of(MadeUpRuns.series(Series.THROUGHPUT, "MB/s", 2, 0.25, i -> i == 0 ? 7.5 : Double.NaN)))
                .build();

        assertThat(text(List.of(run), NoteLevel.SHORT, ReportFormat.CURVES).lines())
                .startsWith("run,test,description,curve,x,x_unit,y,y_unit")
                .containsOnlyOnce("'=1+1,Random read,\"4 KiB, depth 1\",latency-percentiles,100,percentile,603099,µs")
                .endsWith("'=1+1,,,throughput,0,s,7.5,MB/s", "'=1+1,,,throughput,0.25,s,,MB/s");
    }

    @Test
    void theDisksOfOneMachineAreNoDifferenceWhicheverWasTested() {
        Run[] runs = Stream.of("2000GB A + 1000GB B", "1000GB B + 2000GB A")
                .map(disks -> REVIEW.get(0).toBuilder()
                        .id(disks.charAt(0))
                        .system(new SystemDescription(Map.of("Disk", disks), Map.of(), Map.of()))
                        .build())
                .toArray(Run[]::new);

        assertThat(MadeUpRuns.compare(runs).system().changes()).isEmpty();
    }

    @Test
    void chartsGetTheChosenSizeAndSafeNamesAndNoLinkIsFollowed() throws IOException {
        Measurement test = MadeUpRuns.steady(MadeUpRuns.SEQUENTIAL, 100);
        Measurement hostile = Measurement.builder()
                .results(List.of(test.results().get(0).withTitle("../../Диск\\CON:" + "x".repeat(300))))
                .build();
        List<Figure> figures = reports.charts(
                List.of(MadeUpRuns.run(1, "A", hostile), MadeUpRuns.run(2, "B", hostile)), ViewOptions.DEFAULT, false);
        Path charts = folder.resolve("new/charts");
        ChartFolder.write(figures, charts, PictureSize.parse("640x200"), Pictures.Type.PNG);

        assertThat(charts.toFile().list()).hasSize(2).allMatch(name -> name.matches("0[12]-[a-z0-9-]{1,77}\\.png"));
        Path last = charts.resolve(Collections.max(List.of(charts.toFile().list())));
        assertThat(ImageIO.read(last.toFile())).extracting("width", "height").containsExactly(640, 200);

        Prerequisites.linux();
        Path precious = Files.writeString(folder.resolve("precious"), "mine");
        Files.delete(last);
        Files.createSymbolicLink(last, precious);
        assertThatThrownBy(() -> ChartFolder.write(figures, charts, PictureSize.USUAL, Pictures.Type.PNG))
                .hasMessageContaining("not a plain file");
        assertThat(precious).hasContent("mine");
    }

    private Figure sweepChart(NoteLevel notes) {
        Comparison comparison = reports.publishable(SWEEP, ViewOptions.DEFAULT.withNotes(notes));
        return Outline.mainChart(comparison, Charts.summary(comparison)).orElseThrow();
    }

    private String card(List<Run> runs, NoteLevel notes) {
        return Svg.of(
                reports.card(runs, ViewOptions.DEFAULT.withNotes(notes), ReportOptions.DEFAULT, ChartTheme.LIGHT), "");
    }

    private List<String> shortPdf(List<Run> runs) throws IOException {
        ReportOptions brief = new ReportOptions("", "", "", false, true);
        try (PDDocument pdf =
                Loader.loadPDF(bytes(new ReportRequest(runs, ViewOptions.DEFAULT, brief, ReportFormat.PDF)))) {
            PDFTextStripper pages = new PDFTextStripper();
            pages.setPageEnd("\f");
            return List.of(pages.getText(pdf).split("\f", 0));
        }
    }

    private String text(List<Run> runs, NoteLevel notes, ReportFormat format) throws IOException {
        ViewOptions view = ViewOptions.DEFAULT.withNotes(notes);
        return new String(bytes(new ReportRequest(runs, view, ReportOptions.DEFAULT, format)), StandardCharsets.UTF_8);
    }

    private byte[] bytes(ReportRequest request) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        reports.write(request, out, ReportProgress.NONE);
        return out.toByteArray();
    }
}
