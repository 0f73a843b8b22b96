package io.drivebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.drivebench.catalog.Catalog;
import io.drivebench.compare.MadeUpRuns;
import io.drivebench.model.Run;
import io.drivebench.model.Score;
import io.drivebench.settings.AppFolders;
import io.drivebench.system.SystemRoot;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.zip.ZipFile;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the commands make of results that are in the catalogue already. */
class StoredResultsTest {
    private static final String THROUGH = "the btrfs file system";

    private final Path home;
    private final Shell shell;

    StoredResultsTest(@TempDir Path home) {
        this.home = home;
        shell = new Shell(home, SystemRoot.fromEnvironment());
    }

    @Test
    void maxLatencyIsTheLargestTrialWhereTheMeanIsStored() throws IOException, SQLException {
        add("A", 16, 607, 15, 17, 16);
        sql(
                "UPDATE measurement SET json = replace(json, '\"value\":607.0,', '\"value\":134.2,\"standardError\":118.2,')"
                        + " WHERE json LIKE '%\"value\":607.0,%'");

        JsonNode value = maxLatency(shell.type("compare", "--format", "json", "--remove-outliers")
                        .json())
                .get(0);
        assertThat(value.path("value").asDouble()).isEqualTo(607);
        assertThat(value.has("standardError")).isFalse();
        assertThat(shell.type("compare").out()).containsPattern("max latency.* 607.0 µs +worst of N = 5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "json", "phoronix"})
    void maxLatencyIsTheLargestTrialWhereTheMeanWasExported(String format) throws IOException {
        add("A", 16, 607, 16);
        String export = shell.type("compare", "--format", format).out();
        String earlier = export.replaceAll("(false,|\"value\": |<Value>)607", "$1213");
        assertThat(earlier).isNotEqualTo(export);
        shell.type("import", Files.writeString(home.resolve("earlier"), earlier));

        assertThat(maxLatency(shell.type("compare", 2, "--format", "json").json())
                        .at("/0/value")
                        .asDouble())
                .isEqualTo(607);
    }

    @Test
    void aDrivesOtherRunsInTheCatalogueNarrowTheRange() throws IOException {
        addSteady(118, 100);
        JsonNode alone = shell.type("compare", 1, 2, "--format", "json").json().get("verdict");
        addSteady(100.1, 100.2, 100.3, 100.4, 100.5, 100.6, 100.7, 100.8);
        JsonNode known = shell.type("compare", 1, 2, "--format", "json").json().get("verdict");

        assertThat(alone.get("outcome").asText()).isEqualTo("undecided");
        assertThat(known.get("outcome").asText()).isEqualTo("faster");
        assertThat(known.get("leader").asText()).isEqualTo("At 118.0");
        assertThat(shell.type("compare", 1, 2).out()).contains("The range also uses other runs");
    }

    @Test
    void oneStallIsNoClearLoss() throws IOException {
        add("A", 16, 607, 15);
        add("B", 17, 16, 18);
        add("C", 900, 901, 902);

        assertThat(shell.type("compare", "A", "B").out()).containsPattern("A +607.0 .*worst of N = 3 within noise");
        assertThat(shell.type("compare", "B", "C").out()).containsPattern("C +902.0 .*worst of N = 3\\R");
    }

    @Test
    void everyExportNamesTheFileSystemThatItWasMeasuredThrough() throws IOException {
        add("A", 1);
        for (String format : List.of("text", "markdown", "html", "json", "csv", "phoronix")) {
            assertThat(shell.type("compare", "--format", format).out().replaceAll("\\s+", " "))
                    .as(format)
                    .contains(THROUGH);
        }
        shell.type("compare", "-o", home.resolve("r.pdf"));
        try (PDDocument pdf = Loader.loadPDF(home.resolve("r.pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(pdf).replaceAll("\\s+", " "))
                    .contains(THROUGH);
        }
        shell.type("compare", "-o", home.resolve("r.xlsx"));
        try (ZipFile book = new ZipFile(home.resolve("r.xlsx").toFile());
                InputStream texts = book.getInputStream(book.getEntry("xl/sharedStrings.xml"))) {
            assertThat(new String(texts.readAllBytes(), StandardCharsets.UTF_8)).contains(THROUGH);
        }
    }

    @Test
    void csvKeepsItsReleasedColumnsAndBringsTheFileSystemBack() throws IOException {
        add("A", 1);
        Path csv = home.resolve("r.csv");
        shell.type("compare", "-o", csv);
        shell.type("import", csv);

        assertThat(Files.readAllLines(csv).get(0))
                .isEqualTo(Files.readAllLines(Path.of("src/test/resources/released/1/export.csv"))
                                .get(0) + ",measured_through");
        assertThat(shell.type("compare", 2, "--format", "json")
                        .json()
                        .at("/runs/0/measuredThrough")
                        .asText())
                .isEqualTo(THROUGH);
    }

    @Test
    void noControlCharacterReachesATerminalAndFilesKeepThem() throws IOException {
        String name = "é\u001b]0;TITLE\u0007\u009b31m\u202e\u2066\r€z";
        add(name, 1);
        add("B", 2);
        Shell terminal = shell.atTerminal("");
        for (String command : List.of(
                "list",
                "list --json",
                "show 1",
                "show 1 1",
                "show 1 99",
                "compare",
                "compare --format csv",
                "compare --format json",
                "compare --format html",
                "compare --format markdown",
                "compare --format phoronix")) {
            Shell.Answer answer = terminal.type((Object[]) command.split(" "));
            assertThat(answer.out() + answer.err())
                    .as(command)
                    .isNotEmpty()
                    .doesNotContainPattern("[\\p{Cc}\u202e\u2066&&[^\\n\\t]]");
        }
        assertThat(terminal.type("compare", "--format", "csv").out()).contains("é ]0;TITLE", "€z");
        assertThat(shell.type("compare").out()).doesNotContain("\u202e");
        assertThat(shell.type("compare", "--format", "csv").out()).contains(name);
        terminal.type("compare", "-o", home.resolve("r.csv"));
        assertThat(Files.readString(home.resolve("r.csv"))).contains(name);
    }

    @Test
    void tooManyStoredValuesAreRefusedUnread() throws SQLException {
        add("A", 1);
        sql("UPDATE run SET results = 1000000000");
        sql("UPDATE measurement SET json = 'never read'");

        Shell.Answer answer = shell.type("compare");
        assertThat(answer.code()).isEqualTo(1);
        assertThat(answer.err()).contains("more than the limit of", "values", "Choose fewer runs");
    }

    @Test
    void runningOutOfMemoryIsExplained() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        PrintStream stream = new PrintStream(err, true, StandardCharsets.UTF_8);
        DrivebenchCommand command = new DrivebenchCommand(
                new Terminal(InputStream.nullInputStream(), stream, stream, Terminal.Attended.NONE),
                catalog -> {
                    throw new OutOfMemoryError("Java heap space");
                },
                services -> -1);

        assertThat(command.execute("compare")).isEqualTo(1);
        assertThat(err.toString(StandardCharsets.UTF_8))
                .contains("ran out of memory", "-Xmx")
                .hasLineCount(1);
    }

    private static JsonNode maxLatency(JsonNode report) {
        return report.path("results")
                .valueStream()
                .filter(result -> result.path("description").asText().endsWith("max latency"))
                .findFirst()
                .orElseThrow()
                .path("values");
    }

    /** Of the seven metrics of a raw I/O test, the last is the max latency. */
    private void add(String name, double... maxima) {
        Score other = Score.ofTrials(List.of(10.0, 11.0, 12.0));
        Score max = Score.ofTrials(DoubleStream.of(maxima).boxed().toList());
        Run run = MadeUpRuns.run(
                        0,
                        name,
                        MadeUpRuns.test(MadeUpRuns.RANDOM, List.of(other, other, other, other, other, other, max)))
                .toBuilder()
                .target(MadeUpRuns.target("Drive", 2, "btrfs"))
                .build();
        try (Catalog catalog = Catalog.open(AppFolders.under(home).catalog())) {
            catalog.add(run);
        }
    }

    private void addSteady(double... speeds) {
        try (Catalog catalog = Catalog.open(AppFolders.under(home).catalog())) {
            for (double speed : speeds) {
                catalog.add(MadeUpRuns.run(0, "At " + speed, MadeUpRuns.steady(MadeUpRuns.RANDOM, speed)).toBuilder()
                        .target(MadeUpRuns.target("Drive", 2, "btrfs"))
                        .build());
            }
        }
    }

    private void sql(String update) throws SQLException {
        try (Connection database = DriverManager.getConnection(
                        "jdbc:sqlite:" + AppFolders.under(home).catalog());
                Statement statement = database.createStatement()) {
            assertThat(statement.executeUpdate(update)).isPositive();
        }
    }
}
