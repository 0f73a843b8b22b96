package io.drivebench.workload.io;

import io.drivebench.engine.EngineKind;
import io.drivebench.engine.IoLoad;
import io.drivebench.engine.IoShape;
import io.drivebench.model.Target;
import io.drivebench.model.TestSpec;
import io.drivebench.process.worker.WorkerJob;
import io.drivebench.support.Quantities;
import io.drivebench.support.UsageException;
import io.drivebench.workload.AbstractWorkload;
import io.drivebench.workload.Access;
import io.drivebench.workload.Choices;
import io.drivebench.workload.Cost;
import io.drivebench.workload.Metric;
import io.drivebench.workload.Option;
import io.drivebench.workload.ProgramPaths;
import io.drivebench.workload.Session;
import io.drivebench.workload.TestContext;
import io.drivebench.workload.Use;
import io.drivebench.workload.WorkloadInfo;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Raw reads and writes on one large file. */
public final class IoWorkload extends AbstractWorkload {
    public static final Metric IOPS = Metric.higher("iops", "", "IOPS");
    /** As much of the free space as a sustained write may take. */
    public static final int MOST_SIZE_PERCENT = 80;

    private static final long LARGE_BLOCK = 64 * Quantities.KIB;
    /** Any slower, and the drive would be taken for hung. */
    private static final double LEAST_IOPS = 0.1;

    private final int timeoutSeconds;

    public IoWorkload() {
        this(WorkerJob.USUAL_PATIENCE_SECONDS);
    }

    /** Takes the time without a completed I/O after which the drive counts as hung. */
    public IoWorkload(int timeoutSeconds) {
        super(WorkloadInfo.of("io", "Raw I/O")
                .summary(
                        "Reads and writes one large file in blocks of a fixed size, as fio and CrystalDiskMark do. Sequential"
                                + " tests with large blocks show how fast big files move; random tests with small blocks show how"
                                + " responsive the drive is, at depth 1 for a desktop and at greater depths for a server.")
                .metrics(IoFigures.withLatencies(Metric.THROUGHPUT, IOPS)));
        this.timeoutSeconds = timeoutSeconds;
    }

    /** Whether a spelled-out test has none of the extras, after which its figures no longer tell a drive's speed. */
    public static boolean isPlain(TestSpec test) {
        return extrasAmong(test.options().keySet()).isEmpty();
    }

    public static List<String> extrasAmong(Set<String> keys) {
        return IoOptions.ALL.stream()
                .filter(option -> option.extra() != null && option.identifying())
                .map(Option::key)
                .filter(keys::contains)
                .toList();
    }

    @Override
    public List<Option> options() {
        return IoOptions.ALL;
    }

    @Override
    public void validate(Choices choices) {
        IoLoad load = load(choices);
        load.blocks().forEach(IoLimits::requireWholeSectors);
        if (choices.flag("warm") && choices.flag("direct")) {
            throw new UsageException(
                    "warm=true measures the page cache, which direct I/O bypasses.",
                    "Add direct=false, or leave warm out.");
        }
        if (choices.has("size")) {
            IoLimits.requireBlocks(choices.size("size"), load.block(), load.jobs());
        }
        if (choices.has("flush") && !load.writes()) {
            throw new UsageException(
                    "flush counts writes, and this test only reads.",
                    "Choose a pattern that writes, or leave flush out.");
        }
        if (choices.has("limit") && !choices.has("amount")) {
            throw new UsageException("limit is the time allowed for a fixed amount.", "Add amount, or use seconds.");
        }
        if (choices.has("cap") && choices.has("amount")) {
            throw new UsageException(
                    "cap shortens a timed trial, and this test moves a fixed amount.", "Leave cap or amount out.");
        }
        if (choices.has("rate") && load.shape().rate() < LEAST_IOPS) {
            throw new UsageException(
                    "A rate of " + choices.text("rate") + " is less than one block in ten seconds.",
                    "Use a higher rate or smaller blocks.");
        }
    }

    /** At a fixed rate every drive that keeps up has the same speed, so latency leads. */
    @Override
    public List<Metric> metrics(Choices choices) {
        List<Metric> metrics = new ArrayList<>(super.metrics(choices));
        if (choices.has("rate")) {
            metrics.remove(IoFigures.MEAN_LATENCY);
            metrics.add(0, IoFigures.MEAN_LATENCY);
        }
        if (choices.has("flush")) {
            metrics.addAll(List.of(IoFigures.FLUSH_MEAN, IoFigures.FLUSH_P99));
        }
        return metrics;
    }

    @Override
    public String title(Choices choices) {
        return IoPattern.of(choices).title();
    }

    @Override
    public String description(Choices choices) {
        IoLoad load = load(choices);
        return BlockMix.parse(choices.text("blocks")).map(BlockMix::inWords).orElse(Quantities.exactSize(load.block()))
                + ", depth " + load.depth()
                + (load.jobs() > 1 ? ", " + load.jobs() + " jobs" : "")
                + (IoPattern.of(choices).mixed() ? ", " + load.readPercent() + "% reads" : "")
                + (choices.flag("direct") ? "" : choices.flag("warm") ? ", page cache" : ", buffered")
                + extras(choices, load.shape());
    }

    private static String extras(Choices choices, IoShape shape) {
        int flush = shape.flushEvery();
        int zeros = shape.zeroPercent();
        return IoRate.parse(choices.text("rate"))
                        .map(rate -> ", at " + rate.inWords())
                        .orElse("")
                + (flush == 0 ? "" : flush == 1 ? ", flush every write" : ", flush every " + flush + " writes")
                + (shape.amount() == 0 ? "" : ", " + Quantities.exactSize(shape.amount()) + " in all")
                + (zeros == 0 ? "" : zeros == 100 ? ", zeros" : ", " + zeros + "% compressible")
                + (choices.has("size-percent") ? ", " + choices.text("size-percent") + "% of free space" : "");
    }

    @Override
    public Set<String> ignoredOptions(Choices choices) {
        Set<String> ignored = new HashSet<>();
        if (!IoPattern.of(choices).mixed()) {
            ignored.add("read-percent");
        }
        if (load(choices).engine() == EngineKind.SYNC) {
            ignored.add("depth");
        }
        return ignored;
    }

    @Override
    public boolean applies(String option, Choices choices) {
        return switch (option) {
            case "warm" -> !choices.flag("direct");
            case "flush" -> load(choices).writes();
            case "limit" -> choices.has("amount");
            case "block", "size", "seconds" -> choices.has(option);
            default -> super.applies(option, choices);
        };
    }

    @Override
    public boolean isRare(String option) {
        return !List.of("pattern", "block", "depth", "jobs", "read-percent", "size", "seconds")
                .contains(option);
    }

    @Override
    public String purpose(Choices choices) {
        if (choices.has("rate")) {
            return "How long requests wait under a steady load, stalls included.";
        }
        return choices.flag("warm")
                ? "How fast the system's memory answers in the drive's place."
                : IoPattern.of(choices).purpose(load(choices).depth() * choices.count("jobs") > 1);
    }

    @Override
    public Use use(Choices choices) {
        if (choices.flag("warm") || !isPlain(choices.spec())) {
            return Use.OTHER;
        }
        return choices.size("block") >= LARGE_BLOCK ? Use.LARGE_FILES : Use.SMALL_FILES;
    }

    @Override
    public Access access(Choices choices) {
        int reads = load(choices).readPercent();
        return reads == 100 ? Access.READS : reads == 0 ? Access.WRITES : Access.BOTH;
    }

    /** For pairing a read with its write, since only the write needs a cap. */
    public static TestSpec uncapped(TestSpec test) {
        return test.with("cap", "0");
    }

    /** The test that writes as this one reads; it takes one with its options spelled out. */
    public static Optional<TestSpec> writingTwin(TestSpec test) {
        return Optional.ofNullable(test.options().get("pattern"))
                .map(Map.of(
                        IoPattern.SEQ_READ.key(), IoPattern.SEQ_WRITE,
                        IoPattern.RAND_READ.key(), IoPattern.RAND_WRITE)::get)
                .map(writing -> test.with("pattern", writing.key()));
    }

    @Override
    public Cost cost(Choices choices, Target target) {
        return new IoCost(load(choices), choices.number("ramp"), seconds(choices), target)
                .of(fileKey(choices, target), fileBytes(choices, target))
                .withLimitSeconds(choices.has("limit") ? choices.number("ramp") + choices.number("limit") : 0);
    }

    @Override
    public void check(Choices choices, Target target, ProgramPaths programs) {
        IoLimits.check(load(choices), fileBytes(choices, target), target);
    }

    @Override
    public Session open(Choices choices, TestContext context) throws IOException, InterruptedException {
        IoLoad load = load(choices);
        long bytes = fileBytes(choices, context.target());
        ScratchFile file = context.shared(
                fileKey(choices, context.target()),
                ScratchFile.class,
                folder -> ScratchFile.filled(folder, bytes, load.shape().zeroPercent(), context, timeoutSeconds));
        context.phase("Warming up", -1);
        file.warmUp(load, seconds(choices));
        return new IoSession(file, load, seconds(choices), choices, context);
    }

    /** The longest that the timed part lasts. */
    private static double seconds(Choices choices) {
        return choices.has("limit")
                ? choices.number("limit")
                : choices.has("amount") ? IoOptions.MOST_SECONDS : choices.number("seconds");
    }

    static long fileBytes(Choices choices, Target target) {
        if (!choices.has("size-percent")) {
            return ScratchFile.filledSize(choices.size("size"));
        }
        IoLoad load = load(choices);
        long share = target.volume().freeBytes() / 100 * choices.count("size-percent");
        return ScratchFile.filledSize(Math.max(share, (long) load.block() * load.jobs()));
    }

    private static String fileKey(Choices choices, Target target) {
        return "io-file-" + fileBytes(choices, target)
                + (choices.has("compressible") ? "-" + choices.text("compressible") : "");
    }

    /** What a test of this workload asks of the engine. */
    public static IoLoad load(Choices choices) {
        IoPattern pattern = IoPattern.of(choices);
        EngineKind engine = EngineKind.named(choices.text("engine")).orElse(null);
        IoLoad.Caching buffered = choices.flag("warm") ? IoLoad.Caching.WARM : IoLoad.Caching.COLD;
        List<IoShape.Share> mix =
                BlockMix.parse(choices.text("blocks")).map(BlockMix::shares).orElse(List.of());
        IoLoad load = new IoLoad(
                pattern.sequential(),
                pattern.readPercent(choices.count("read-percent")),
                mix.isEmpty()
                        ? (int) choices.size("block")
                        : mix.get(mix.size() - 1).block(),
                engine == EngineKind.SYNC ? 1 : choices.count("depth"),
                choices.count("jobs"),
                choices.flag("direct") ? IoLoad.Caching.DIRECT : buffered,
                engine,
                new IoShape(0, choices.count("flush"), mix, choices.count("compressible"), choices.size("amount"))
                        .cappedAt(choices.size("cap"), choices.number("seconds")));
        return IoRate.parse(choices.text("rate"))
                .map(rate -> load.with(load.shape().atRate(rate.operationsPerSecond(load.meanBlock()))))
                .orElse(load);
    }
}
