package io.drivebench.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.drivebench.model.Direction;
import io.drivebench.model.Drive;
import io.drivebench.model.Measurement;
import io.drivebench.model.Plan;
import io.drivebench.model.Result;
import io.drivebench.model.Run;
import io.drivebench.model.RunStatus;
import io.drivebench.model.RunSummary;
import io.drivebench.model.Score;
import io.drivebench.model.Series;
import io.drivebench.model.SystemDescription;
import io.drivebench.model.Target;
import io.drivebench.model.TestSpec;
import io.drivebench.model.TrialPolicy;
import io.drivebench.model.Volume;
import io.drivebench.model.Warning;
import io.drivebench.support.Items;
import io.drivebench.support.UsageException;
import io.drivebench.testing.AwkwardName;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CatalogTest {
    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve(AwkwardName.of("it's a caf\u00e9? #1/runs.db"));
    }

    static Run full(String name) {
        TestSpec test = TestSpec.parse("io:pattern=seq-read,block=1m");
        Drive drive = new Drive(
                "id-1",
                "nvme0n1",
                "Model",
                "S1",
                2_000_000_000_000L,
                "NVMe",
                Drive.Kind.SOLID_STATE,
                512,
                new Drive.Link("PCIe 4.0 x4", 7.876e9, null),
                80.0,
                Map.of(Drive.FIRMWARE, "1B"));
        Volume volume = new Volume("v-1", "/data", "ext4", "rw", Volume.Kind.LOCAL, List.of("LUKS"), 1000, 400, false);
        SystemDescription system = new SystemDescription(Map.of("Processor", "P"), Map.of("OS", "O"), Map.of());
        Result speed = Result.named("throughput", "Sequential read", "1 MiB", "MB/s", Direction.HIGHER_IS_BETTER)
                .withBytesPerUnit(1e6)
                .withScore(Score.ofTrials(List.of(100.0, 101.5, 99.25)));
        Result verdict = Result.named("", "POSIX", "", "", Direction.NONE)
                .withText("PASS")
                .withSource(Map.of("identifier", "pts/x-1.0.0"));
        Instant started = Instant.parse("2026-01-02T03:04:05.678Z");
        return Run.builder(name)
                .started(started)
                .seconds(12.5)
                .plan(new Plan("Quick", List.of(test), TrialPolicy.ADAPTIVE))
                .target(new Target("/data", volume, List.of(drive)))
                .system(system)
                .measurements(List.of(
                        Measurement.builder()
                                .test(test)
                                .started(started)
                                .results(List.of(speed))
                                .trialSeconds(List.of(1.0, 1.0, 1.0))
                                .warnings(List.of(new Warning(Warning.NOISY, "Seen.", "Do.")))
                                .details(Map.of(Measurement.ENGINE, "io_uring"))
                                .series(List.of(new Series(
                                        Series.TEMPERATURE, "C", new double[0], new double[] {40, Double.NaN, 42})))
                                .output("raw")
                                .build(),
                        Measurement.builder()
                                .status(Measurement.Status.FAILED)
                                .error("Broke.")
                                .system(system)
                                .results(List.of(verdict))
                                .build()))
                .series(List.of(ramp(5)))
                .details(Map.of("Fullness", "60%"))
                .notes("note")
                .tags(List.of("a", "b c"))
                .price(99.5)
                .build();
    }

    private static Series ramp(int size) {
        double[] values = IntStream.range(0, size).asDoubleStream().toArray();
        return new Series(Series.THROUGHPUT, "MB/s", values, values);
    }

    @Test
    void listsEveryDateAsItWasStored() {
        List<Instant> dates = Items.map(
                List.of(
                        "0001-01-01T00:00:00Z",
                        "1969-12-31T23:59:59.050Z",
                        "2024-02-29T13:04:05.000006Z",
                        "2026-12-31T23:59:59.123456789Z"),
                Instant::parse);
        try (Catalog catalog = Catalog.open(file())) {
            dates.forEach(date -> catalog.add(Run.builder("Run").started(date).build()));

            assertThat(catalog.list()).extracting(RunSummary::started).isEqualTo(dates);
        }
    }

    @Test
    void takesTheRepeatsOfADriveFromItsLatestRuns() {
        try (Catalog catalog = Catalog.open(file())) {
            List<Run> newestFirst = IntStream.range(0, 20)
                    .mapToObj(age -> catalog.add(full("Run").toBuilder()
                            .started(Instant.ofEpochSecond(1000 - age))
                            .build()))
                    .toList();

            assertThat(catalog.repeatsOf(newestFirst.subList(0, 1)))
                    .extracting(Run::id)
                    .isEqualTo(IntStream.range(0, 15)
                            .mapToObj(place -> newestFirst.get(14 - place).id())
                            .toList());
        }
    }

    @Test
    void aRunComesBackWhole() {
        Run stored;
        try (Catalog catalog = Catalog.open(file())) {
            stored = catalog.add(full("x'); DROP TABLE run; --"));
        }
        try (Catalog catalog = Catalog.open(file())) {
            assertThat(catalog.load(stored.id())).isEqualTo(stored);
            assertThat(catalog.history("id-1")).singleElement().satisfies(row -> {
                assertThat(row.drive()).isEqualTo("Model 2 TB");
                assertThat(row.workloads()).containsExactly("io");
                assertThat(row.results()).isEqualTo(2);
            });
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 4095, 4096, 4097, 20_000})
    void aSeriesGrowsAndShrinks(int size) {
        try (Catalog catalog = Catalog.open(file())) {
            Run run = catalog.add(
                    full("A").toBuilder().series(List.of(ramp(9000), ramp(3))).build());
            Run changed = run.toBuilder()
                    .series(List.of(ramp(size)))
                    .measurements(run.measurements().subList(0, 1))
                    .build();
            catalog.update(changed);
            assertThat(catalog.load(run.id())).isEqualTo(changed);
        }
    }

    @Test
    void aTakenNameGetsASuffix() {
        try (Catalog catalog = Catalog.open(file())) {
            long first = catalog.add(full("A")).id();
            assertThat(catalog.add(full("A")).name()).isEqualTo("A (2)");
            assertThat(catalog.rename(catalog.add(full("B")).id(), " A ")).isEqualTo("A (3)");
            assertThat(catalog.rename(first, "A")).isEqualTo("A");
            assertThat(catalog.find("A (2)").id()).isEqualTo(2);
            assertThat(catalog.find("3").name()).isEqualTo("A (3)");
            assertThat(catalog.find(catalog.add(full("990")).name()).id()).isEqualTo(4);
            assertThatThrownBy(() -> catalog.find("Z")).isInstanceOf(UsageException.class);
        }
    }

    @Test
    void anotherConnectionSeesTrialsAndKeepsItsEdits() {
        try (Catalog measuring = Catalog.open(file());
                Catalog window = Catalog.open(file())) {
            long before = window.revision();
            Run run = measuring.add(
                    full("A").toBuilder().status(RunStatus.RUNNING).build());
            assertThat(window.revision()).isNotEqualTo(before);
            assertThat(window.find("A").status()).isEqualTo(RunStatus.RUNNING);
            assertThatThrownBy(() -> window.delete(List.of(run.id()))).hasMessageContaining("still running");
            window.rename(run.id(), "Mine");
            window.annotate(run.id(), "n", List.of("t"), null);
            measuring.update(run.toBuilder().status(RunStatus.COMPLETE).build());
            assertThat(window.load(run.id()))
                    .isEqualTo(run.toBuilder()
                            .status(RunStatus.COMPLETE)
                            .name("Mine")
                            .notes("n")
                            .tags(List.of("t"))
                            .price(null)
                            .build());
        }
    }

    @Test
    void aRunWhoseProcessIsGoneIsInterrupted() throws SQLException {
        try (Catalog catalog = Catalog.open(file())) {
            catalog.add(full("A").toBuilder().status(RunStatus.RUNNING).build());
            sql("UPDATE run SET owner = owner || '0'");
            assertThat(catalog.find("A").status()).isEqualTo(RunStatus.INTERRUPTED);
        }
    }

    @Test
    void aDeleteCanBeUndoneAndAnImportIsAddedOnce() {
        try (Catalog catalog = Catalog.open(file())) {
            List<Import> file = List.of(Import.alone("f#0", full("A")), Import.alone("f#1", full("B")));
            assertThat(catalog.addImports(file).parts())
                    .extracting(part -> part.outcome() == Import.Outcome.ADDED)
                    .containsExactly(true, true);
            assertThat(catalog.addImports(file).parts())
                    .extracting(part -> part.outcome() == Import.Outcome.ADDED)
                    .containsExactly(false, false);
            Undo deletion = catalog.delete(List.of(1L));
            assertThat(catalog.addImports(file).parts())
                    .extracting(part -> part.outcome() == Import.Outcome.ADDED)
                    .containsExactly(true, false);
            catalog.undo(deletion);
            assertThat(catalog.list()).extracting(RunSummary::name).containsExactly("A (2)", "B", "A");
            assertThat(catalog.load(1).measurements()).isEqualTo(full("A").measurements());
        }
    }

    @Test
    void aFailedImportAddsNothing() throws SQLException {
        try (Catalog catalog = Catalog.open(file())) {
            sql("CREATE TRIGGER refuse BEFORE INSERT ON run WHEN new.name = 'B' BEGIN SELECT raise(ABORT, 'no'); END");
            assertThatThrownBy(() ->
                            catalog.addImports(List.of(Import.alone("f#0", full("A")), Import.alone("f#1", full("B")))))
                    .isInstanceOf(CatalogException.class);
            assertThat(catalog.list()).isEmpty();
        }
    }

    @Test
    void keepsComparisons() {
        try (Catalog catalog = Catalog.open(file())) {
            SavedComparison saved = new SavedComparison("Mine", List.of(3L, 1L), "{}");
            catalog.saveComparison(new SavedComparison("Mine", List.of(2L), "{}"));
            catalog.saveComparison(saved);
            assertThat(catalog.comparisons()).containsExactly(saved);
            catalog.deleteComparison("Mine");
            assertThat(catalog.comparisons()).isEmpty();
        }
    }

    @Test
    void refusesADamagedFileAndLeavesItAlone() throws IOException {
        try (Catalog catalog = Catalog.open(file())) {
            catalog.add(full("A"));
        }
        byte[] good = Files.readAllBytes(file());
        byte[] scribbled = good.clone();
        Arrays.fill(scribbled, good.length / 2, good.length, (byte) 0x55);
        for (byte[] content : List.of(
                new byte[] {'x'},
                "text\n".repeat(500).getBytes(StandardCharsets.UTF_8),
                Arrays.copyOf(good, good.length / 2),
                scribbled)) {
            Files.write(file(), content);
            assertRefused("is damaged");
        }
    }

    @Test
    void refusesANewerOrForeignDatabase() throws Exception {
        Catalog.open(file()).close();
        sql("PRAGMA user_version = 99");
        assertRefused("newer version");
        sql("PRAGMA application_id = 0");
        assertRefused("another program's database");
    }

    @Test
    void copiesBeforeAMigration() throws IOException {
        Run run;
        try (Catalog catalog = Catalog.open(file())) {
            run = catalog.add(full("A"));
        }
        List<List<String>> steps = new ArrayList<>(Schema.CURRENT.steps());
        steps.add(List.of("ALTER TABLE run ADD COLUMN later TEXT"));
        Path backup = file().resolveSibling("runs.db.format-" + (steps.size() - 1) + ".backup");
        try (Catalog migrated = Catalog.open(file(), new Schema(steps));
                Catalog copy = Catalog.open(backup)) {
            assertThat(migrated.load(run.id())).isEqualTo(run);
            assertThat(copy.load(run.id())).isEqualTo(run);
            if (File.separatorChar == '/') {
                assertThat(Files.getPosixFilePermissions(backup))
                        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
            }
        }
        assertRefused("newer version");
    }

    private void assertRefused(String why) throws IOException {
        byte[] before = Files.readAllBytes(file());
        assertThatThrownBy(() -> Catalog.open(file()))
                .isInstanceOf(CatalogException.class)
                .hasMessageContaining(why)
                .hasMessageContaining("--catalog");
        assertThat(file()).hasBinaryContent(before);
    }

    private void sql(String statement) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file().toUri());
                Statement raw = connection.createStatement()) {
            raw.execute(statement);
        }
    }
}
