package io.drivebench.workload.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.drivebench.engine.HostKernel;
import io.drivebench.model.Target;
import io.drivebench.model.TestSpec;
import io.drivebench.model.Warning;
import io.drivebench.support.Quantities;
import io.drivebench.support.UsageException;
import io.drivebench.system.drives.Drives;
import io.drivebench.testing.AwkwardName;
import io.drivebench.testing.DirectContext;
import io.drivebench.testing.FakeMachine;
import io.drivebench.testing.Mount;
import io.drivebench.testing.Wait;
import io.drivebench.workload.ProgramPaths;
import io.drivebench.workload.Session;
import io.drivebench.workload.Trial;
import io.drivebench.workload.Workloads;
import io.drivebench.workload.fsmark.FsMarkWorkload;
import io.drivebench.workload.ior.IorWorkload;
import io.drivebench.workload.sqlite.SqliteWorkload;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** FS-Mark, SQLite and IOR, run for real in the worker. */
class FileWorkloadsTest {
    private final Workloads workloads = Workloads.builtIn();

    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fs-mark                          | Test: 1000 Files, 1MB Size
            fs-mark:files=5000,threads=4     | Test: 5000 Files, 1MB Size, 4 Threads
            fs-mark:files=4000,dirs=32       | Test: 4000 Files, 32 Sub Dirs, 1MB Size
            fs-mark:sync=false,loops=100     | Test: 1000 Files, 1MB Size, No Sync/FSync
            sqlite:copies=16                 | Threads / Copies: 16
            sqlite:rows=500                  | Threads / Copies: 1 - Rows: 500
            ior:block=1g                     | Block Size: 1024MB - Disk Target: Default Test Directory
            ior:ranks=3,repetitions=5        | Block Size: 2MB - Disk Target: Default Test Directory - Ranks: 3 - Repetitions: 5
            """)
    void onlyThePublishedWorkHasThePublishedName(String test, String description) {
        TestSpec spec = TestSpec.parse(test);
        assertThat(workloads.get(spec.workload()).description(workloads.choices(spec)))
                .isEqualTo(description);
    }

    @Test
    void fsMarkWritesEveryFileAndEachTrialStartsEmpty() throws Exception {
        try (DirectContext context = context(temp);
                Session session = open("fs-mark:files=5,size=20000,threads=3,dirs=32,loops=2", context)) {
            session.trial();
            session.prepare();
            Trial trial = session.trial();

            try (Stream<Path> files = Files.list(context.folder().resolve("00"))) {
                assertThat(files).hasSize(30).allSatisfy(file -> {
                    assertThat(file).hasBinaryContent(new byte[20_000]);
                    assertThat(file.getFileName().toString()).matches("[0-9a-f]{8}~{8}[A-Z0-9]{24}");
                });
            }
            assertThat(trial.evidence().bytesWritten()).isEqualTo(30 * 20_000);
            String firstLoop = context.output.get(context.output.size() - 2);
            assertThat(trial.values().get("files"))
                    .isGreaterThan(15 / trial.seconds())
                    .isCloseTo(column(firstLoop, 3), within(0.051));
        }
    }

    @Test
    void fsMarkWithoutSyncSaysThatItMeasuredMemory() throws Exception {
        try (DirectContext context = context(temp)) {
            assertThat(context.once(new FsMarkWorkload(), "fs-mark:files=3,sync=false")
                            .warnings())
                    .extracting(Warning::code)
                    .contains(Warning.CACHED);
        }
    }

    @Test
    void sqliteCommitsEveryRowOfEveryCopyOnItsOwn() throws Exception {
        try (DirectContext context = context(temp)) {
            Trial trial = context.once(new SqliteWorkload(), "sqlite:copies=2,rows=25");

            for (String name : List.of("benchmark-1.db", "benchmark-2.db")) {
                Path database = Files.copy(context.folder().resolve(name), temp.resolve(name));
                int changeCounter =
                        ByteBuffer.wrap(Files.readAllBytes(database)).getInt(24);
                assertThat(changeCounter).isEqualTo(1 + 25);
                try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database);
                        ResultSet rows = connection
                                .createStatement()
                                .executeQuery("SELECT count(*) FROM pts1 WHERE length(F1) = 4 AND length(F2) = 16")) {
                    assertThat(rows.getInt(1)).isEqualTo(25);
                }
            }
            assertThat(trial.values()).containsEntry("seconds", trial.seconds());
            assertThat(trial.details().get("Program"))
                    .startsWith("SQLite 3.")
                    .contains(
                            switch (HostKernel.current()) {
                                case LINUX -> "fdatasync";
                                case WINDOWS -> "FlushFileBuffers";
                                case MAC -> "F_FULLFSYNC";
                            });
        }
    }

    @Test
    void iorIsTheMeanOfItsRepetitions() throws Exception {
        try (DirectContext context = context(temp)) {
            Trial trial = context.once(new IorWorkload(), "ior:block=1m,ranks=3,repetitions=4");

            DoubleSummaryStatistics rates = context.output.stream()
                    .skip(1)
                    .mapToDouble(line -> 3 * 1.048576 / column(line, 2))
                    .summaryStatistics();
            assertThat(rates.getCount()).isEqualTo(4);
            assertThat(trial.values().get("throughput")).isCloseTo(rates.getAverage(), withinPercentage(0.5));
            assertThat(trial.ranges().get("throughput").max()).isCloseTo(rates.getMax(), withinPercentage(0.5));
            assertThat(trial.evidence().bytesWritten()).isEqualTo(12 * Quantities.MIB);
            assertThat(context.folder()).isEmptyDirectory();
        }
    }

    @Test
    void iorRefusesWhatItCannotWrite() {
        FakeMachine machine = new FakeMachine(temp);
        Target stick = new Drives(machine.root())
                .resolve(machine.sata("Stick").mount("vfat", "rw").folder());

        assertThatThrownBy(() -> workloads.choices(TestSpec.parse("ior:block=300k")))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("multiple of 256k");
        new IorWorkload().check(workloads.choices(TestSpec.parse("ior:block=1g,ranks=3")), stick, ProgramPaths.NONE);
        assertThatThrownBy(() -> new IorWorkload()
                        .check(workloads.choices(TestSpec.parse("ior:block=1g,ranks=4")), stick, ProgramPaths.NONE))
                .hasMessageContaining("FAT32");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fs-mark:threads=2", "sqlite:rows=100000", "ior:ranks=2"})
    void aFullDiskFailsWithItsCause(String test) throws Exception {
        try (Mount small = Mount.tmpfs(temp, "448k");
                DirectContext context = context(small.path());
                Session session = open(test, context)) {
            assertThatThrownBy(session::trial).hasMessageContainingAll("No space left on device", "Free some space");
        }
    }

    @Test
    @Timeout(120)
    void showsLiveFiguresAndStopsWhenInterrupted() throws Exception {
        ExecutorService runner = Executors.newSingleThreadExecutor();
        try (DirectContext context = context(temp);
                Session session = open("sqlite:rows=1000000", context)) {
            Future<Trial> trial = runner.submit(session::trial);
            Wait.until("it shows a rate", () -> context.figures.stream().anyMatch(figures -> figures.rate() > 0));
            runner.shutdownNow();

            assertThatThrownBy(trial::get).hasCauseInstanceOf(InterruptedException.class);
            assertThat(context.figures.get(0).rateUnit()).isEqualTo("commits/s");
        }
    }

    private static DirectContext context(Path parent) throws IOException {
        return new DirectContext(parent.resolve(AwkwardName.of("it's 100% \"é\"?a=b#c")), ProgramPaths.NONE);
    }

    private Session open(String test, DirectContext context) throws Exception {
        TestSpec spec = TestSpec.parse(test);
        return workloads.get(spec.workload()).open(workloads.choices(spec), context);
    }

    private static double column(String line, int index) {
        return Double.parseDouble(line.strip().split(" +", -1)[index]);
    }
}
