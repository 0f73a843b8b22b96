package io.drivebench.report;

import static io.drivebench.compare.MadeUpRuns.SEQUENTIAL;
import static io.drivebench.compare.MadeUpRuns.run;
import static io.drivebench.compare.MadeUpRuns.steady;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.drivebench.chart.ChartTheme;
import io.drivebench.compare.MadeUpRuns;
import io.drivebench.compare.options.ViewOptions;
import io.drivebench.model.Finding;
import io.drivebench.model.Measurement;
import io.drivebench.model.MissingSensor;
import io.drivebench.model.RatingCheck;
import io.drivebench.model.Run;
import io.drivebench.model.RunFailure;
import io.drivebench.model.Score;
import io.drivebench.model.Series;
import io.drivebench.model.SystemDescription;
import io.drivebench.model.TestSpec;
import io.drivebench.model.Warning;
import io.drivebench.report.drawing.Drawing;
import io.drivebench.support.UsageException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReportsTest {
    private static final List<Run> PAIR =
            List.of(run(1, "Fast", steady(SEQUENTIAL, 7000)), run(2, "Slow", steady(SEQUENTIAL, 3.5)));
    private static final List<Run> AWKWARD = List.of(
            run(1, "<script>alert(1)</script>", steady(SEQUENTIAL, 100)),
            run(2, "=1+1", steady(SEQUENTIAL, 200)),
            run(3, "a|b ```\u001b[2J\u0000", steady(SEQUENTIAL, 300)));

    private final Reports reports = new Reports(MadeUpRuns.WORKLOADS);

    @TempDir
    Path folder;

    @Test
    void textGivesTheAnswerFirstAndDrawsBarsToScale() throws IOException {
        String text = text(PAIR, ViewOptions.DEFAULT, ReportFormat.TEXT);

        assertThat(text)
                .startsWith("Fast vs Slow\n")
                .containsSubsequence(
                        "2,000× as fast", "Results", "(MB/s, higher is better)", "Method", "drivebench run FOLDER")
                .contains("Fast  7,000 |" + "=".repeat(30) + "  SE ±8.08, N = 3", "Slow   3.50 |= ", "* 7,000")
                .contains(MadeUpRuns.WORKLOADS.get("io").summary().substring(0, 40));
    }

    @Test
    void nothingIsRepeatedAndLongNamesWrap() throws IOException {
        List<Run> runs = Stream.of("A", "B", "long ".repeat(20).strip())
                .map(name -> run(
                                name.charAt(0),
                                name,
                                steady(SEQUENTIAL, 100),
                                steady("sqlite", 5),
                                steady("io:pattern=seq-read,depth=2", 50))
                        .toBuilder()
                        .target(MadeUpRuns.target(name.length() == 1 ? "Twin" : "Other", 1, "ext4"))
                        .build())
                .toList();

        String text = text(runs, ViewOptions.DEFAULT, ReportFormat.TEXT);

        assertThat(text)
                .containsOnlyOnce("\nSequential read\n")
                .containsPattern("\nA, B +Twin")
                .doesNotContain("- B: ");
        assertThat(text.lines().filter(line -> line.contains("|=")))
                .isNotEmpty()
                .allMatch(line -> line.indexOf('|') < 55);
    }

    @Test
    void manyRunsOfOneSystemShareARow() throws IOException {
        List<Run> runs = Stream.of(1, 2, 3, 4, 5)
                .map(id -> run(id, "R" + id, steady(SEQUENTIAL, 100)).toBuilder()
                        .target(MadeUpRuns.target(id < 5 ? "Twin" : "Other", 1, "ext4"))
                        .build())
                .toList();

        assertThat(text(runs, ViewOptions.DEFAULT, ReportFormat.TEXT)).containsPattern("\nR1 to R4 \\(4 runs\\) +Twin");
    }

    @Test
    void theRepeatCommandNamesTheSameTest() throws IOException {
        Matcher test = Pattern.compile("--test (\\S+)").matcher(text(PAIR, ViewOptions.DEFAULT, ReportFormat.TEXT));

        assertThat(test.find()).isTrue();
        assertThat(TestSpec.parse(test.group(1)))
                .isEqualTo(PAIR.get(0).measurements().get(0).test());
        assertThat(test.find()).isFalse();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "CURVES")
    void everyFormatFollowsTheViewOptions(ReportFormat format) throws IOException {
        ViewOptions view = ViewOptions.DEFAULT.withHidden(2, true).withExclude("random");

        String text = text(MadeUpRuns.showcase(3), view, format);

        // JSON ends with the shown runs in full, so that it imports again with nothing lost.
        assertThat(format == ReportFormat.JSON ? text.substring(0, text.indexOf("\"drivebench\"")) : text)
                .contains("Samsung SSD 990 PRO 2 TB", "Sequential read")
                .doesNotContain("Crucial", "Random read");
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "PHORONIX")
    void everyFormatCopesWithARunWithoutResults(ReportFormat format) throws IOException {
        assertThat(text(List.of(run(1, "Nothing yet")), ViewOptions.DEFAULT, format))
                .isNotEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void privateDetailsAreLeftOutUnlessAskedFor(ReportFormat format) throws IOException {
        String secrets = "S3CRET of jdoe on jdoe-pc in /home/alice/x";
        Measurement failed = steady(SEQUENTIAL, 5).toBuilder()
                .status(Measurement.Status.FAILED)
                .error(secrets)
                .output(secrets)
                .series(List.of(MadeUpRuns.series(Series.TEMPERATURE, "°C", 2, 1, second -> 40)))
                .details(Map.of("Log", secrets))
                .warnings(List.of(
                        new Warning("noisy", secrets, secrets, List.of(new Finding.NamedTraffic(1, 1, secrets)))))
                .storedRatingCheck(new RatingCheck(false, 0.5, 10.0, List.of(), secrets, secrets))
                .build();
        List<Run> runs = List.of(run(1, "Mine S3CRET", failed).toBuilder()
                .target(MadeUpRuns.target("Model", 1, "ext4"))
                .details(Map.of("User", "jdoe", "Host", "jdoe-pc.example.org"))
                .system(new SystemDescription(Map.of("Disk", secrets), Map.of(), Map.of()))
                .notes(secrets)
                .storedFailure(new RunFailure(RunFailure.Kind.ABORTED, secrets))
                .storedMissingSensor(new MissingSensor(MissingSensor.Kind.SMARTCTL_REFUSED, secrets))
                .tags(List.of(secrets))
                .build());

        assertThat(text(runs, ViewOptions.DEFAULT, format)).contains("Mine").doesNotContain("S3CRET", "jdoe", "alice");
        assertThat(text(new ReportRequest(runs, ViewOptions.DEFAULT, new ReportOptions("", "", "", true), format)))
                .contains("S3CRET", format == ReportFormat.CURVES ? "Mine" : "jdoe");
    }

    @Test
    void namesStayTextInHtml() throws Exception {
        String html = text(new ReportRequest(
                AWKWARD,
                ViewOptions.DEFAULT,
                new ReportOptions("</title><script>", "<img src=x>", "\"><script>", false),
                ReportFormat.HTML));

        assertThat(html).contains("&lt;script&gt;alert(1)&lt;/script&gt;").doesNotContain("<script", "<img", "\u0000");
        assertThat(chartTexts(html)).anyMatch(words -> words.contains("=1+1"));
    }

    @Test
    void aSingleRunHasNoLoneBarsAndItsOtherFiguresInTheTable() throws IOException {
        Measurement test =
                MadeUpRuns.test(SEQUENTIAL, List.of(Score.ofTrials(List.of(7000.0)), Score.ofTrials(List.of(6675.0))));

        String alone = text(List.of(run(1, "A", test)), ViewOptions.DEFAULT, ReportFormat.HTML);
        String pair = text(List.of(run(1, "A", test), run(2, "B", test)), ViewOptions.DEFAULT, ReportFormat.HTML);

        assertThat(alone).containsSubsequence("7,000", "<nav", "6,675 IOPS");
        assertThat(chartTexts(alone.substring(alone.indexOf("<nav")))).isEmpty();
        assertThat(chartTexts(pair)).anyMatch(words -> words.contains("6,675"));
    }

    @Test
    void htmlRefersToNothingOutsideItself() throws IOException {
        String html = text(MadeUpRuns.showcase(4), ViewOptions.DEFAULT, ReportFormat.HTML);

        assertThat(html)
                .doesNotContain("src=", "url(", "@import", "<link")
                .contains("prefers-color-scheme: dark", "@media print");
        assertThat(Pattern.compile("href=\"(.*?)\"").matcher(html).results().map(link -> link.group(1)))
                .isNotEmpty()
                .allMatch(target -> html.contains("id=\"" + target.substring(1) + "\""));
        assertThat(Pattern.compile(" (?:fill|stroke)=\"(#\\w+)\"")
                        .matcher(html)
                        .results()
                        .map(colour -> colour.group(1))
                        .distinct())
                .as("chart colours, each of which needs one for a dark screen")
                .allMatch(colour -> html.contains("[fill=\"" + colour + "\"]"));
    }

    @Test
    void namesStayTextInMarkdownAndOnATerminal() throws IOException {
        String markdown = text(AWKWARD, ViewOptions.DEFAULT, ReportFormat.MARKDOWN);

        assertThat(markdown)
                .contains(
                        "| Result | &lt;script&gt;alert(1)&lt;/script&gt; | \\=1+1 | a\\|b \\`\\`\\` \\[2J |",
                        "````text");
        assertThat(text(MadeUpRuns.showcase(2), ViewOptions.DEFAULT, ReportFormat.MARKDOWN))
                .contains("| 2026-03-");
        assertThat(markdown.replaceAll("(?s)(`{3,})text.*?\n\\1", "")).doesNotContain("<script");
        assertThat(text(AWKWARD, ViewOptions.DEFAULT, ReportFormat.TEXT)).doesNotContain("\u001b", "\u0000");
    }

    @Test
    void aSpreadsheetHasNumbersAsNumbersAndNoFormula() throws IOException {
        Map<String, String> parts =
                unzip(bytes(new ReportRequest(AWKWARD, ViewOptions.DEFAULT, ReportOptions.DEFAULT, ReportFormat.XLSX)));

        assertThat(parts.get("xl/workbook.xml")).containsSubsequence("Summary", "Results", "Trials", "System");
        assertThat(parts.get("xl/worksheets/sheet1.xml")).contains("t=\"n\"><v>200.0</v>");
        assertThat(parts.get("xl/worksheets/sheet3.xml")).contains("t=\"n\"><v>199.6</v>");
        assertThat(xmlText(parts.get("xl/sharedStrings.xml").getBytes(StandardCharsets.UTF_8)))
                .contains("=1+1", "<script>");
        assertThat(parts.values()).noneMatch(part -> part.contains("<f>"));
    }

    @Test
    void aPdfKeepsItsTextOnNumberedPagesWithBookmarks() throws IOException {
        List<Run> runs = new ArrayList<>(MadeUpRuns.showcase(12));
        runs.set(
                0,
                runs.get(0).toBuilder()
                        .name("Čaïné 硬盘 😀 \ud800")
                        .notes("long ".repeat(3000))
                        .build());
        try (PDDocument pdf = Loader.loadPDF(bytes(new ReportRequest(
                runs, ViewOptions.DEFAULT, new ReportOptions("Title", "", "Ann", false), ReportFormat.PDF)))) {
            List<TextPosition> letters = new ArrayList<>();
            String text = new PDFTextStripper() {
                @Override
                protected void processTextPosition(TextPosition letter) {
                    letters.add(letter);
                    super.processTextPosition(letter);
                }
            }.getText(pdf);

            assertThat(text).contains("Čaïné", "Δίσκος Диск <b>", "Page 2 of " + pdf.getNumberOfPages());
            assertThat(letters)
                    .allMatch(letter ->
                            letter.getX() > 40 && letter.getX() < 555 && letter.getY() > 40 && letter.getY() < 815);
            assertThat(pdf.getDocumentInformation().getAuthor()).isEqualTo("Ann");
            assertThat(pdf.getDocumentCatalog().getDocumentOutline().children())
                    .extracting(item -> item.getTitle())
                    .containsSubsequence("Title", "Overview", "Results", "Warnings", "System", "Method");
            assertThat(pdf.getPages())
                    .allSatisfy(page ->
                            assertThat(page.getResources().getXObjectNames()).isEmpty());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aCancelLeavesTheOldFile(ReportFormat format) throws IOException {
        Path file = Files.writeString(folder.resolve("report"), "old");
        ReportProgress cancelLate = share -> {
            if (share > 0.5) {
                throw new CancellationException();
            }
        };

        assertThatThrownBy(() -> reports.write(
                        new ReportRequest(PAIR, ViewOptions.DEFAULT, ReportOptions.DEFAULT, format), file, cancelLate))
                .isInstanceOf(CancellationException.class);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("report");
    }

    @Test
    void formatsAreKnownByNameAndExtension() {
        assertThat(ReportFormat.named("Markdown")).isEqualTo(ReportFormat.MARKDOWN);
        assertThat(ReportFormat.forFile(Path.of("a.b", "Report.HTM"))).contains(ReportFormat.HTML);
        assertThat(ReportFormat.forFile(Path.of("html"))).isEmpty();
        assertThatThrownBy(() -> ReportFormat.named("docx"))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("xlsx");
    }

    @Test
    void aResultCardIsSavedAsPngOrSvg() throws IOException {
        Drawing card = reports.resultCard(
                MadeUpRuns.showcase(4).get(3).toBuilder().name("Card S3CRET").build(), ChartTheme.DARK);
        Pictures.write(card, "Card", folder.resolve("card.png"));
        Pictures.write(card, "Card", folder.resolve("card.svg"));

        BufferedImage image = ImageIO.read(folder.resolve("card.png").toFile());
        assertThat(image.getWidth()).isEqualTo(2 * card.width());
        assertThat(image.getRGB(4, 40))
                .isEqualTo(ChartTheme.DARK.colour(ChartTheme.Ink.BACKGROUND).getRGB());
        assertThat(xmlText(Files.readAllBytes(folder.resolve("card.svg"))))
                .contains("Card [serial]", "Sequential read", "4,828", "noisy");
    }

    @Test
    void aResultCardSetsEachWriteBesideItsReadThoughTheReadsRanFirst() throws IOException {
        List<Measurement> readsFirst = Stream.of("seq-read", "rand-read", "seq-write,cap=4g", "rand-write")
                .map(pattern -> MadeUpRuns.test("io:pattern=" + pattern, 100, 101))
                .toList();
        Path file = folder.resolve("card.svg");
        Pictures.write(
                reports.resultCard(Run.builder("Card").measurements(readsFirst).build(), ChartTheme.LIGHT),
                "Card",
                file);

        assertThat(xmlText(Files.readAllBytes(file)))
                .containsSubsequence("Sequential read", "Sequential write", "Random read", "Random write");
    }

    private String text(List<Run> runs, ViewOptions view, ReportFormat format) throws IOException {
        return text(new ReportRequest(runs, view, ReportOptions.DEFAULT, format));
    }

    private String text(ReportRequest request) throws IOException {
        byte[] bytes = bytes(request);
        if (request.format() == ReportFormat.PDF) {
            try (PDDocument pdf = Loader.loadPDF(bytes)) {
                return new PDFTextStripper().getText(pdf);
            }
        }
        return request.format() == ReportFormat.XLSX
                ? String.join("", unzip(bytes).values())
                : new String(bytes, StandardCharsets.UTF_8);
    }

    private byte[] bytes(ReportRequest request) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        reports.write(request, out, ReportProgress.NONE);
        return out.toByteArray();
    }

    private Map<String, String> unzip(byte[] zip) throws IOException {
        Map<String, String> parts = new HashMap<>();
        try (java.util.zip.ZipFile file = new java.util.zip.ZipFile(
                Files.write(folder.resolve("book.xlsx"), zip).toFile())) {
            for (ZipEntry entry : Collections.list(file.entries())) {
                parts.put(
                        entry.getName(), new String(file.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return parts;
    }

    private static List<String> chartTexts(String html) {
        return Pattern.compile("<figure>(.*?)</figure>", Pattern.DOTALL)
                .matcher(html)
                .results()
                .map(chart -> xmlText(chart.group(1).getBytes(StandardCharsets.UTF_8)))
                .toList();
    }

    private static String xmlText(byte[] xml) {
        try {
            return DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(new ByteArrayInputStream(xml))
                    .getDocumentElement()
                    .getTextContent();
        } catch (Exception e) {
            throw new AssertionError("Not well-formed XML", e);
        }
    }
}
