package io.drivebench.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.engine.IoLoad.Caching;
import io.drivebench.engine.IoShape.Share;
import io.drivebench.testing.Commands;
import io.drivebench.testing.FaultyDrive;
import io.drivebench.testing.Prerequisites;
import io.drivebench.testing.Wait;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Fixed rates and amounts, flushes, mixed blocks and compressible data. */
class IoShapeTest {
    private static final int PAGE = 4096;
    private static final int FILE_BYTES = 2 << 20;
    private static final int STALL_MILLIS = 400;
    private static final List<Share> MIX = List.of(new Share(PAGE, 70), new Share(16 * PAGE, 30));
    private static final int BYTES_OF_A_HUNDRED = (70 + 30 * 16) * PAGE;

    @TempDir
    Path folder;

    private static IoJob job(Path folder, IoLoad load, double seconds) throws IOException {
        Path file = folder.resolve("data");
        if (Files.notExists(file)) {
            Files.write(file, new byte[FILE_BYTES]);
        }
        return new IoJob(file.toString(), FILE_BYTES, load, 0, seconds, false, 60);
    }

    private static IoOutcome untilDone(Path folder, IoLoad load) throws Exception {
        return job(folder, load, 600).run(totals -> {});
    }

    private static IoLoad writes(int block, int depth, int jobs, EngineKind engine, IoShape shape) {
        return new IoLoad(true, 0, block, depth, jobs, Caching.DIRECT, engine, shape);
    }

    @ParameterizedTest
    @EnumSource(names = {"IO_URING", "AIO", "THREADS", "SYNC"})
    void aStallCountsAgainstEveryIoThatWasDueDuringIt(EngineKind engine) throws Exception {
        try (FaultyDrive drive = new FaultyDrive(folder)) {
            // A hundred I/Os are due in 200 ms, so half of them wait for 300 ms or more. Only two are under way.
            IoLoad load = writes(PAGE, 2, 1, engine, new IoShape(500, 0, List.of(), 0, 100 * PAGE));
            IoOutcome outcome = stalled(drive, job(drive.path(), load, 600));

            assertThat(outcome.operations()).isEqualTo(100);
            assertThat(outcome.latencies().microsAt(50)).isGreaterThan(295_000);
            assertThat(outcome.overdue()).isZero();
        }
    }

    @Test
    void aStallThatOutlastsTheTrialCannotHideEither() throws Exception {
        try (FaultyDrive drive = new FaultyDrive(folder)) {
            IoLoad load = writes(PAGE, 1, 1, EngineKind.SYNC, IoShape.PLAIN.atRate(500));
            IoOutcome outcome = stalled(drive, job(drive.path(), load, 0.2));

            assertThat(List.of(outcome.operations(), outcome.overdue())).containsExactly(1L, 99L);
            assertThat(outcome.fellBehind()).isTrue();
            // The waits fall evenly from the longest, by 2 ms each.
            Latencies latencies = outcome.latencies();
            assertThat(latencies.maxMicros()).isGreaterThan(STALL_MILLIS * 1000);
            assertThat(latencies.maxMicros() - latencies.meanMicros()).isBetween(98_990.0, 99_010.0);
        }
    }

    private static IoOutcome stalled(FaultyDrive drive, IoJob job) throws Exception {
        drive.hang();
        FutureTask<IoOutcome> running = new FutureTask<>(() -> job.run(totals -> {}));
        new Thread(running).start();
        try {
            Wait.until(
                    "an I/O waits",
                    () -> running.isDone()
                            || Thread.getAllStackTraces().values().stream()
                                    .flatMap(Stream::of)
                                    .anyMatch(frame -> frame.getMethodName().equals("submitAndReap")));
            Thread.sleep(STALL_MILLIS);
        } finally {
            drive.heal();
        }
        return running.get(1, TimeUnit.MINUTES);
    }

    @ParameterizedTest
    @EnumSource
    void aRateIsOverAllJobsAndEveryIoDueIsAccountedFor(EngineKind engine) throws Exception {
        IoOutcome outcome = job(folder, writes(PAGE, 4, 3, engine, IoShape.PLAIN.atRate(995)), 0.1)
                .run(totals -> {});

        assertThat(outcome.operations() + outcome.overdue()).isEqualTo(100);
        assertThat(outcome.seconds()).isGreaterThanOrEqualTo(0.1);
    }

    /** Run under strace: 205 writes on each engine, with a flush after every ten. */
    public static final class Flushing {
        private Flushing() {}

        public static void main(String[] arguments) throws Exception {
            for (EngineKind engine :
                    List.of(EngineKind.THREADS, EngineKind.SYNC, EngineKind.AIO, EngineKind.IO_URING)) {
                IoLoad load = writes(PAGE, 4, 1, engine, new IoShape(0, 10, List.of(), 0, 205 * PAGE));
                IoOutcome outcome = untilDone(Path.of(arguments[0]), load);
                System.out.println(Objects.requireNonNull(outcome.flushes()).count() + " flushes");
            }
        }
    }

    @Test
    void theKernelSeesAFlushAfterEveryTenWrites() throws Exception {
        Path trace = folder.resolve("trace");
        String said = Commands.run(
                Prerequisites.program("strace"),
                "-f",
                "--seccomp-bpf",
                "-e",
                "trace=pwrite64,fdatasync",
                "-o",
                trace,
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Flushing.class.getName(),
                folder);

        StringBuilder calls = new StringBuilder();
        for (String line : Files.readAllLines(trace)) {
            calls.append(line.contains("fdatasync(") ? "F" : line.contains("pwrite64(") ? "w" : "");
        }
        // The queues' writes are not calls of their own.
        assertThat(calls).hasToString((("w".repeat(10) + "F").repeat(20) + "wwwww").repeat(2) + "F".repeat(40));
        assertThat(said.lines().filter("20 flushes"::equals)).hasSize(4);
    }

    @ParameterizedTest
    @EnumSource
    void aFixedAmountIsMovedExactlyWhateverTheFileHolds(EngineKind engine) throws Exception {
        for (Caching caching : List.of(Caching.DIRECT, Caching.COLD)) {
            for (long amount : List.of(3L * 16 * PAGE, 3L * FILE_BYTES)) {
                IoLoad plain = writes(16 * PAGE, 4, 2, engine, new IoShape(0, 0, List.of(), 0, amount));
                assertThat(untilDone(folder, plain.with(caching)).bytesWritten())
                        .isEqualTo(amount);
            }
            IoLoad mixed = writes(16 * PAGE, 4, 2, engine, new IoShape(0, 0, MIX, 0, 2L * BYTES_OF_A_HUNDRED));
            IoOutcome outcome = untilDone(folder, mixed.with(caching));
            assertThat(List.of(outcome.operations(), outcome.bytes())).containsExactly(200L, 2L * BYTES_OF_A_HUNDRED);
        }
        assertThat(folder.resolve("data")).hasSize(FILE_BYTES);
    }

    @ParameterizedTest
    @EnumSource
    void aCapEndsTheRampAndTheTimedPartInProportion(EngineKind engine) throws Exception {
        long cap = 2L * FILE_BYTES;
        for (int flushEvery : List.of(0, 8)) {
            IoShape shape = new IoShape(0, flushEvery, List.of(), 0, 0).cappedAt(cap, 600);
            IoJob plain = job(folder, writes(16 * PAGE, 4, 2, engine, shape), 600);
            IoOutcome outcome = new IoJob(plain.file(), FILE_BYTES, plain.load(), 75, 600, false, 60).run(totals -> {});
            assertThat(List.of(outcome.bytes(), outcome.bytesWritten())).containsExactly(cap, cap + cap / 8);
            assertThat(outcome.seconds()).isLessThan(600);
        }
    }

    @Test
    void aCapThatIsOutOfReachLeavesTheTrialItsTime() throws Exception {
        IoLoad load = writes(PAGE, 1, 1, EngineKind.SYNC, IoShape.PLAIN.cappedAt(1L << 40, 0.1));
        assertThat(job(folder, load, 0.1).run(totals -> {}).seconds()).isGreaterThanOrEqualTo(0.1);
    }

    @Test
    void mixedBlocksKeepTheirSharesStayInTheirPartAndDoNotOverlapInALap() {
        Random random = new Random(5);
        for (int round = 0; round < 200; round++) {
            int small = 512 * (1 + random.nextInt(8));
            int large = small + 512 * (1 + random.nextInt(40));
            int percent = 1 + random.nextInt(99);
            int jobs = 1 + random.nextInt(4);
            IoShape shape =
                    new IoShape(0, 0, List.of(new Share(small, percent), new Share(large, 100 - percent)), 0, 0);
            IoLoad load = new IoLoad(random.nextBoolean(), 50, large, 1, jobs, Caching.DIRECT, null, shape);
            Agenda agenda = new Agenda(load, 100L * large * jobs + random.nextInt(large), random.nextInt(jobs));
            agenda.begin(0, 1);
            Agenda.Entry entry = new Agenda.Entry();
            List<Integer> sizes = new ArrayList<>();
            BitSet sectors = new BitSet();
            while (sizes.size() < 300) {
                agenda.take(entry, 0);
                sizes.add(entry.bytes);
                long at = entry.offset - agenda.startByte();
                assertThat(at % 512 == 0 && at >= 0 && at + entry.bytes <= agenda.bytes())
                        .isTrue();
                if (sizes.size() <= 100) {
                    sectors.set((int) at / 512, (int) (at + entry.bytes) / 512);
                }
            }
            assertThat(Collections.frequency(sizes, small)).isEqualTo(3 * percent);
            assertThat(sectors.cardinality() * 512).isEqualTo(percent * small + (100 - percent) * large);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0, false, 1.0, 1.01",
        "0, true, 0.99, 1.01",
        "50, false, 0.5, 0.56",
        "75, true, 0.25, 0.3",
        "100, true, 0, 0.01"
    })
    void dataCompressesAsMuchAsAsked(int percent, boolean mixed, double least, double most) throws Exception {
        List<Share> mix = mixed ? List.of(new Share(PAGE, 99), new Share(256 * PAGE, 1)) : List.of();
        untilDone(folder, writes(256 * PAGE, 1, 1, EngineKind.SYNC, new IoShape(0, 0, List.of(), 0, FILE_BYTES)));
        IoShape shape = new IoShape(0, 0, mix, percent, FILE_BYTES);
        untilDone(folder, writes(mixed ? 256 * PAGE : PAGE, 1, 1, EngineKind.SYNC, shape));

        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed, new Deflater(Deflater.BEST_SPEED))) {
            out.write(Files.readAllBytes(folder.resolve("data")), 0, FILE_BYTES / 2);
        }
        assertThat(packed.size() / (FILE_BYTES / 2.0)).isBetween(least, most);
    }

    @Test
    void theLoopAllocatesNothingWithAllOfThem() throws Exception {
        IoLoad load = new IoLoad(false, 50, 16 * PAGE, 8, 1, Caching.WARM, null, new IoShape(1e6, 1000, MIX, 50, 0));
        Agenda agenda = new Agenda(load, FILE_BYTES, 0);
        try (NativeBlock buffers = new NativeBlock(load.bufferBytes(), PAGE);
                DataFile file = HostKernel.current().open(job(folder, load, 1).file(), load)) {
            BufferSlots slots = new BufferSlots(buffers.address(), load, 8);
            Loop loop = new AgendaLoop(new NullLoop.NullEngine(8), file, slots, agenda, load, 8);
            agenda.begin(System.nanoTime(), System.nanoTime() + TimeUnit.HOURS.toNanos(1));
            NullLoop.run(loop, 20_000);
            NullLoop.Lap lap = NullLoop.run(loop, 200_000);

            assertThat(lap.operations()).isEqualTo(200_000);
            assertThat(lap.allocatedBytes()).isLessThan(10_000);
        }
    }
}
