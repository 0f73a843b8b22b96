package io.drivebench.workload.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.drivebench.model.Measurement;
import io.drivebench.model.Target;
import io.drivebench.model.TestSpec;
import io.drivebench.model.Volume;
import io.drivebench.support.DrivebenchException;
import io.drivebench.testing.AwkwardName;
import io.drivebench.testing.DirectContext;
import io.drivebench.workload.Choices;
import io.drivebench.workload.Metric;
import io.drivebench.workload.ProgramPaths;
import io.drivebench.workload.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IoWorkloadTest {
    private static final String SHORT = ",size=8m,seconds=0.05,ramp=0.01";
    private static DirectContext context;

    private final IoWorkload io = new IoWorkload();

    @BeforeAll
    static void shareOneFile(@TempDir Path folder) throws IOException {
        context =
                new DirectContext(Files.createDirectory(folder.resolve(AwkwardName.of("a 'b': c"))), ProgramPaths.NONE);
    }

    @AfterAll
    static void endWorker() throws Exception {
        context.close();
    }

    @ParameterizedTest
    @CsvSource({
        "seq-read,auto,true,1048576", "seq-write,io_uring,true,131072", "rand-read,aio,true,4096",
                "rand-write,aio,true,8192",
        "rand-mixed,io_uring,true,4096", "rand-mixed,sync,true,4096", "seq-read,auto,false,65536",
                "rand-write,sync,false,512"
    })
    void figuresAgreeWithEachOther(String pattern, String engine, boolean direct, int block) throws Exception {
        Trial trial = context.once(
                io,
                "io:pattern=" + pattern + ",engine=" + engine + ",direct=" + direct + ",block=" + block + ",jobs=2"
                        + SHORT);

        Map<String, Double> values = trial.values();
        assertThat(values)
                .containsOnlyKeys(
                        io.metrics(choices("io")).stream().map(Metric::id).toList());
        assertThat(values.get("throughput"))
                .isPositive()
                .isCloseTo(values.get("iops") * block / 1e6, withinPercentage(1e-6));
        assertThat(Stream.of("p50", "p99", "p99.9", "max").map(name -> values.get("latency-" + name)))
                .isSorted();
        assertThat(values.get("iops") * values.get("latency-mean") / 1e6)
                .isBetween(0.0, engine.equals("sync") ? 2.0 : 16.0);
        assertThat(trial.seconds()).isGreaterThanOrEqualTo(0.05);
        long read = pattern.endsWith("write") ? 0 : trial.evidence().bytesRead();
        long written = pattern.endsWith("read") ? 0 : trial.evidence().bytesWritten();
        assertThat(read + written)
                .as("with the ramp")
                .isGreaterThan(Math.round(values.get("iops") * trial.seconds()) * block)
                .isEqualTo(trial.evidence().bytesRead() + trial.evidence().bytesWritten());
        assertThat(trial.series().get(0).values()).isSorted();
        if (!engine.equals("auto") && trial.warnings().isEmpty()) {
            assertThat(trial.details()).containsEntry(Measurement.ENGINE, engine);
        }
    }

    @Test
    void syncSaysThatItIgnoresDepth() throws Exception {
        assertThat(context.once(io, "io:engine=sync,depth=32" + SHORT).details().get("Depth"))
                .contains("ignores depth 32");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "io | Sequential read | 1 MiB, depth 8",
                "io:pattern=rand-mixed,block=4k,depth=32,jobs=16 | Random mixed | 4 KiB, depth 32, 16 jobs, 70% reads",
                "io:pattern=rand-read,read-percent=5,engine=sync,direct=false | Random read | 1 MiB, depth 1, buffered",
                "io:pattern=seq-write,block=1028k,direct=false,warm=true | Sequential write | 1028 KiB, depth 8, page cache"
            })
    void namesHoldWhatIdentifiesATest(String test, String title, String description) {
        assertThat(io.title(choices(test))).isEqualTo(title);
        assertThat(io.description(choices(test))).isEqualTo(description);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "io:block=1000 | multiple of 512",
                "io:warm=true | direct=false",
                "io:block=64m,jobs=32 | size to 2g",
                "io:block=64m,depth=1024,jobs=64,size=4g | 4 TiB of memory"
            })
    void refusesBeforehand(String test, String words) {
        assertThatThrownBy(() -> io.check(choices(test), context.target(), ProgramPaths.NONE))
                .isInstanceOf(DrivebenchException.class)
                .hasMessageContaining(words);
    }

    @Test
    void fat32TakesFilesBelowFourGibibytes() {
        Volume fat = new Volume("id", "/", "vfat", "", Volume.Kind.LOCAL, List.of(), 1L << 40, 1L << 40, false);
        Target stick = new Target(context.target().folder(), fat, List.of());
        io.check(choices("io:size=4095m"), stick, ProgramPaths.NONE);
        assertThatThrownBy(() -> io.check(choices("io:size=4g"), stick, ProgramPaths.NONE))
                .hasMessageContaining("FAT32");
    }

    private Choices choices(String test) {
        return Choices.of(io, TestSpec.parse(test));
    }
}
