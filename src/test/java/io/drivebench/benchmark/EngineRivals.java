package io.drivebench.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.jna.Memory;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import io.drivebench.model.TestSpec;
import io.drivebench.support.Folders;
import io.drivebench.support.Json;
import io.drivebench.support.Quantities;
import io.drivebench.testing.Commands;
import io.drivebench.testing.DirectContext;
import io.drivebench.workload.Choices;
import io.drivebench.workload.ProgramPaths;
import io.drivebench.workload.Session;
import io.drivebench.workload.Trial;
import io.drivebench.workload.io.IoWorkload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs one {@code io} test in Drivebench and in fio, on the same file with the same settings. */
final class EngineRivals implements AutoCloseable {
    static final List<String> TUNED = List.of(
            "--fixedbufs=1",
            "--registerfiles=1",
            "--iodepth_batch_submit=32",
            "--iodepth_batch_complete_max=32",
            "--norandommap=1");

    /** glibc 2.35 and later then put fio's buffers in huge pages, as ours are. */
    static final List<String> HUGE_PAGES =
            List.of("GLIBC_TUNABLES=glibc.malloc.hugetlb=1", "--iomem_align=2m", "--fixedbufs=1");

    private static final Map<String, String> FIO_PATTERNS =
            Map.of("seq-read", "read", "seq-write", "write", "rand-read", "randread", "rand-write", "randwrite");
    private static final Map<String, String> FIO_ENGINES =
            Map.of("auto", "io_uring", "io_uring", "io_uring", "aio", "libaio", "sync", "psync");

    private static final int QUEUE_MILLIS_FIELD = 10;

    private final IoWorkload io = new IoWorkload();
    private final Path root;
    private final Path deviceCounters;
    private final DirectContext context;

    /**
     * One side's round.
     *
     * @param submittedDepth rate times the mean latency, counted from an I/O's submission
     * @param deviceDepth the mean number of requests at the block device, by the kernel's counters
     */
    record Round(double iops, double cpuMicrosPerIo, double submittedDepth, double deviceDepth) {}

    EngineRivals(Path parent) throws IOException {
        root = Files.createTempDirectory(parent, "engine-benchmark");
        deviceCounters = Path.of(
                "/sys/dev/block", Commands.run("stat", "--format=%Hd:%Ld", root).strip(), "stat");
        context = new DirectContext(root, ProgramPaths.NONE);
    }

    Choices choices(TestSpec test, double seconds) {
        return Choices.of(
                io,
                test.with("size", "1g").with("cap", "0").with("ramp", "0").with("seconds", Quantities.plain(seconds)));
    }

    /** Side 0 is Drivebench, then fio once for each list of further options and environment variables. */
    Interleaved.Rounds<Round> race(Choices choices, int rounds, List<List<String>> fioVariants) throws Exception {
        try (Session session = io.open(choices, context)) {
            List<Callable<Round>> sides = new ArrayList<>();
            sides.add(() -> ours(session));
            for (List<String> variant : fioVariants) {
                sides.add(() -> {
                    session.prepare();
                    return fio(choices, variant);
                });
            }
            return Interleaved.measure(rounds, sides);
        }
    }

    /** Trials of our own tests in turns, with their own times and on one file. */
    Interleaved.Rounds<Trial> alone(List<TestSpec> tests, int rounds) throws Exception {
        List<Callable<Trial>> sides = new ArrayList<>();
        for (TestSpec test : tests) {
            Session session = io.open(Choices.of(io, test), context);
            sides.add(() -> {
                session.prepare();
                return session.trial();
            });
        }
        return Interleaved.measure(rounds, sides);
    }

    /** The processor time is that of the whole worker, its set-up, compiler and progress reports included. */
    private Round ours(Session session) throws Exception {
        session.prepare();
        long pid = workerPid();
        double before = cpuSeconds(pid);
        double queued = queuedSeconds();
        Trial trial = session.trial();
        queued = queuedSeconds() - queued;
        double cpu = cpuSeconds(pid) - before;
        if (!trial.warnings().isEmpty()) {
            throw new IllegalStateException(trial.warnings().get(0).text());
        }
        double iops = trial.values().get("iops");
        return new Round(iops, cpu * 1e6 / (iops * trial.seconds()), loggedDepth(), queued / trial.seconds());
    }

    private double loggedDepth() {
        String line = context.output.get(context.output.size() - 1);
        return Double.parseDouble(line.replaceFirst(".* ([\\d.]+) in the kernel.*", "$1"));
    }

    private Round fio(Choices choices, List<String> variant) throws IOException {
        List<String> command = new ArrayList<>(List.of("env"));
        variant.stream().filter(word -> !word.startsWith("--")).forEach(command::add);
        command.addAll(List.of(
                "fio",
                "--name=peer",
                "--output-format=json",
                "--filename=" + file().toString().replace(":", "\\:"),
                "--size=" + choices.size("size"),
                "--rw=" + FIO_PATTERNS.get(choices.text("pattern")),
                "--ioengine=" + FIO_ENGINES.get(choices.text("engine")),
                "--bs=" + choices.size("block"),
                "--iodepth=" + (choices.text("engine").equals("sync") ? 1 : choices.count("depth")),
                "--direct=" + (choices.flag("direct") ? 1 : 0),
                "--invalidate=" + (choices.flag("warm") ? 0 : 1),
                "--randrepeat=0",
                "--time_based",
                "--runtime=" + Math.round(choices.number("seconds") * 1000) + "ms"));
        variant.stream().filter(word -> word.startsWith("--")).forEach(command::add);
        double queued = queuedSeconds();
        String output = Commands.run(command.toArray());
        queued = queuedSeconds() - queued;
        JsonNode job = Json.MAPPER
                .readTree(output.substring(output.indexOf('{')))
                .get("jobs")
                .get(0);
        JsonNode side = job.get(choices.text("pattern").endsWith("read") ? "read" : "write");
        double iops = side.get("iops").asDouble();
        double cpuShare = (job.get("usr_cpu").asDouble() + job.get("sys_cpu").asDouble()) / 100;
        return new Round(
                iops,
                cpuShare * 1e6 / iops,
                iops * side.at("/lat_ns/mean").asDouble() / 1e9,
                queued * 1000 / side.get("runtime").asDouble());
    }

    /** The time that requests have spent at the device under the test file, summed over them; NaN without one. */
    private double queuedSeconds() throws IOException {
        return Files.exists(deviceCounters)
                ? Double.parseDouble(Files.readString(deviceCounters).strip().split("\\s+", -1)[QUEUE_MILLIS_FIELD])
                        / 1000
                : Double.NaN;
    }

    /** The most memory that the worker has ever held, after a trial of this test. */
    long workerPeakBytes(Choices choices) throws Exception {
        context.once(io, choices.spec().toString());
        Matcher peak = Pattern.compile("VmHWM:\\s+(\\d+)")
                .matcher(Files.readString(Path.of("/proc/" + workerPid() + "/status")));
        return Long.parseLong(peak.results().findFirst().orElseThrow().group(1)) * Quantities.KIB;
    }

    private static long workerPid() {
        return ProcessHandle.current().children().findFirst().orElseThrow().pid();
    }

    private static double cpuSeconds(long pid) {
        NativeLibrary c = NativeLibrary.getInstance(Platform.C_LIBRARY_NAME);
        try (Memory memory = new Memory(2 * Long.BYTES)) {
            if (c.getFunction("clock_getcpuclockid").invokeInt(new Object[] {(int) pid, memory}) != 0
                    || c.getFunction("clock_gettime").invokeInt(new Object[] {memory.getInt(0), memory}) != 0) {
                throw new IllegalStateException("Cannot read the worker's processor time");
            }
            return memory.getLong(0) + memory.getLong(Long.BYTES) / 1e9;
        }
    }

    private Path file() throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            return all.filter(Files::isRegularFile).findFirst().orElseThrow();
        }
    }

    @Override
    public void close() throws Exception {
        context.close();
        Folders.deleteIn(root.toAbsolutePath(), entry -> true, () -> {});
        Files.delete(root);
    }
}
