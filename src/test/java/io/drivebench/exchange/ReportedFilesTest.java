package io.drivebench.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.drivebench.match.Matching;
import io.drivebench.model.Run;
import io.drivebench.support.Items;
import io.drivebench.testing.Prerequisites;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files in the shapes that people have sent, with their right results. */
class ReportedFilesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cdm-two-drives-no-footer.txt|Drive Alpha: 500.100 450.200 32.768 81.920; Drive Beta: 150.300 140.400 0.614 1.229",
                "cdm-with-prose.txt|cdm-with-prose: 3145.728 61.440 2097.152 163.840",
                "cdm-side-by-side.txt|Plain: 104.858 94.372; Cached: 209.715 188.744",
                "amorphousdiskmark.txt|EXAMPLE SSD 1000: 3145.730 2621.440 49.150 32.770",
                "kdiskmark-unversioned.txt|kdiskmark-unversioned: 524.288 419.430",
                "diskspd.txt|diskspd: 204.800",
                "hdparm-dd.txt|hdparm-dd (hdparm): 524.288; hdparm-dd (dd): 429.497 (void)"
            })
    void givesItsRunsAndRates(String file, String expected) {
        assertThat(Items.join("; ", runs(file), run -> run.name() + ": " + rates(run)))
                .isEqualTo(expected);
    }

    @Test
    void aReportAboveFiosTextGivesBoth() {
        assertThat(runs("cdm-then-fio-text.txt"))
                .map(ReportedFilesTest::rates)
                .satisfiesExactly(
                        fio -> assertThat(Double.parseDouble(fio)).isBetween(49.1, 49.3),
                        crystal -> assertThat(crystal).isEqualTo("3145.728 61.440 2097.152 163.840"));
    }

    @Test
    void amorphousDiskMarkIsItself() {
        Run run = runs("amorphousdiskmark.txt").get(0);

        assertThat(run.details()).containsValue("AmorphousDiskMark 4.0.1");
        assertThat(run.started()).isEqualTo(Instant.parse("2025-07-01T09:30:00Z"));
        assertThat(new Matching(Fixtures.WORKLOADS)
                        .footnotes(Fixtures.results(List.of(run)).get(0)))
                .singleElement()
                .asString()
                .contains("median of 5");
    }

    @Test
    void diskSpdNamesItsTest() {
        List<Run> runs = runs("diskspd.txt");

        assertThat(ToolTexts.rates(runs.get(0))).containsExactly("Random read: 4 KiB, depth 32 = 204.800");
        assertThat(Fixtures.values(runs)).containsExactly(204.8, 50000.0, 640.0);
    }

    @Test
    void typedTablesAreRankedInOneChartEach() throws IOException {
        JsonNode verdict = Fixtures.json(runs("csv-no-direction.csv")).path("verdict");
        JsonNode charts = Fixtures.json(runs("csv-unit-case.csv")).path("results");

        assertThat(verdict.path("ratio").asDouble()).isBetween(19.4, 19.5);
        assertThat(charts).hasSize(2);
        assertThat(charts.path(1).findValuesAsText("unit")).containsExactly("IOPS");
        assertThat(charts.path(1).findValues("value")).map(JsonNode::asDouble).containsExactly(412000.0, 1200.0);
    }

    @Test
    void phoronixExportsGiveTheirFigures() {
        List<Run> json = runs("phoronix-export.json");
        List<Run> csv = runs("phoronix-export.csv");

        assertThat(Items.concat(json, csv)).map(Run::name).containsExactly("alpha", "alpha");
        assertThat(Fixtures.score(Fixtures.results(json).get(0)).trials()).containsExactly(190.0, 200.0, 210.0);
        assertThat(Fixtures.values(Items.concat(json, csv))).containsExactly(200.0, 510.25, 420.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"huge-value.csv", "ratio-overflow.csv", "extreme-values.csv"})
    void anImpossibleFigureIsRefusedWithItsLine(String file) {
        Path sample = Prerequisites.sample("reported/" + file);
        assertThatThrownBy(() -> ImportedRuns.in(sample)).hasMessageContaining("line 2: 1.0E308 is out of range");
    }

    private static List<Run> runs(String file) {
        return ImportedRuns.in(Prerequisites.sample("reported/" + file));
    }

    private static String rates(Run run) {
        return Items.join(" ", ToolTexts.rates(run), rate -> rate.replaceFirst(".* = ", ""));
    }
}
