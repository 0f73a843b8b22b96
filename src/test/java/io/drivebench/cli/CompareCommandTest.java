package io.drivebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.drivebench.compare.options.ViewSwitch;
import io.drivebench.system.SystemRoot;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class CompareCommandTest {
    @TempDir
    Path home;

    private Shell shell;

    @BeforeEach
    void addTheSample() throws IOException {
        shell = new Shell(home, SystemRoot.real());
        assertThat(shell.type("import", "--sample", "--json").json()).hasSize(4);
    }

    @Test
    void takesRunsByIdOrNameInTheOrderTyped() throws IOException {
        JsonNode compared = shell.type("compare", "Samsung 980 PRO 2TB", 1, "--format", "json")
                .json();

        assertThat(compared.get("runs").findValuesAsText("name"))
                .containsExactly("Samsung 980 PRO 2TB", "WD_BLACK SN850 1TB");
        assertThat(compared.get("results")).hasSize(26);
    }

    @Test
    void aCardShowsTheMainFigureThoughAnImportListsAnotherFirst() throws IOException {
        Path card = home.resolve("card.svg");
        shell.type("compare", 1, "--output", card);
        assertThat(card).content().contains(">3,402<").doesNotContain(">1,697<");
        shell.type("compare", 1, 2, "--output", card);
        assertThat(card).content().contains(">3,402<").doesNotContain(">1,697<");
    }

    @Test
    void filtersAndHides() throws IOException {
        JsonNode compared = shell.type(
                        "compare", "--format", "json", "--include", "sqlite,dbench", "--exclude", "dbench", "--hide", 2)
                .json();

        assertThat(compared.get("results"))
                .hasSize(4)
                .allSatisfy(result -> assertThat(result.get("values")).hasSize(3));
    }

    @Test
    void takesEverySwitchAtOnce() {
        List<Object> words = new ArrayList<>(List.of(
                "compare",
                "--price",
                "1=99.5",
                "--baseline",
                1,
                "--highlight",
                2,
                "--sort-runs",
                "name",
                "--sort-results",
                "spread",
                "--suite",
                "disk,database",
                "--faster",
                1,
                "--than",
                3));
        Stream.of(ViewSwitch.values())
                .filter(option -> option != ViewSwitch.INVERT_HIDDEN)
                .forEach(option -> words.add("--" + option.flag()));

        Shell.Answer answer = shell.type(words.toArray());

        assertThat(answer.code()).isZero();
        assertThat(answer.out()).containsIgnoringCase("geometric mean");
    }

    @ParameterizedTest
    @CsvSource({
        "r.html,<!",
        "r.pdf,%PDF",
        "r.xlsx,PK",
        "r.md,#",
        "r.xml,<?xml",
        "r.json,{",
        "r.svg,<svg",
        "r.png,\u0089PNG"
    })
    void theExtensionPicksTheFormat(String name, String start) throws IOException {
        Path file = home.resolve(name);

        assertThat(shell.type("compare", "--include", "dbench", "--output", file)
                        .code())
                .isZero();

        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).startsWith(start);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "99|no run",
                "--format doc|no format",
                "--output r.doc|--format",
                "1 --baseline 2|not among",
                "--price 1|its price",
                "--faster 1|--than",
                "--suite x|disk",
                "--notes some|none, short, full",
                "--format png|needs a file",
                "--size 800|for pictures",
                "--output r.png --size 9x9|1920x1080"
            })
    void refusesWrongUsage(String flags, String expected) {
        Shell.Answer answer = shell.type((Object[]) ("compare " + flags).split(" ", -1));

        assertThat(answer.code()).isEqualTo(2);
        assertThat(answer.err()).containsIgnoringCase(expected);
    }

    @Test
    void writesEveryChartToAFolderAndNoReportUnlessAsked() {
        Path charts = home.resolve("charts");

        Shell.Answer answer =
                shell.type("compare", "--include", "dbench", "--short", "--charts", charts, "--format", "svg");

        assertThat(answer.out()).isEmpty();
        assertThat(charts.toFile().list())
                .anyMatch(name -> name.matches("01-overall-performance.*\\.svg"))
                .anyMatch(name -> name.contains("dbench"));
    }

    @Test
    void neverWritesOverTheCatalogue() throws IOException {
        assertThat(shell.type("compare", "--format", "csv", "--output", home.resolve("catalog.db"))
                        .code())
                .isEqualTo(2);
        assertThat(shell.type("list", "--json").json()).hasSize(4);
    }

    @Test
    void aBadFileFailsTheWholeImport() throws IOException {
        Path export = home.resolve("export.json");
        shell.type("compare", 1, "--output", export);

        Shell.Answer answer = shell.type("import", export, Files.writeString(home.resolve("bad.txt"), "hello"));

        assertThat(answer.code()).isEqualTo(1);
        assertThat(answer.err()).contains("bad.txt");
        assertThat(shell.type("import", export, "--json").json().at("/0/name").asText())
                .isEqualTo("WD_BLACK SN850 1TB (2)");
    }

    @Test
    void keepsSettingsAndRefusesUnknownOnes() {
        assertThat(shell.type("settings", "reserve=2 GiB").code()).isZero();
        assertThat(shell.type("settings").out()).contains("reserve=2g");
        assertThat(shell.type("settings", "colour=red").code()).isEqualTo(2);
    }

    @Test
    void helpOnAColourTerminalIsThePlainText() {
        String plain = shell.type("list", "--help").out();
        System.setProperty("picocli.ansi", "true");
        try {
            assertThat(shell.atTerminal("").type("list", "--help").out()).isEqualTo(plain);
        } finally {
            System.clearProperty("picocli.ansi");
        }
    }

    @Test
    void everyCommandHasHelpAndAPlaceInTheManPage() {
        CommandLine parser = new DrivebenchCommand(Terminal.system(), catalog -> null, services -> 0).parser();
        assertThat(parser.getSubcommands().keySet())
                .contains("drives", "workloads", "run", "list", "import", "edit", "merge", "delete", "compare")
                .allSatisfy(command -> {
                    assertThat(shell.type(command, "--help").out()).contains("Usage: drivebench " + command);
                    assertThat(ShellDocs.manPage(parser)).contains(".SS " + command);
                });
    }
}
