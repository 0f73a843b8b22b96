package io.drivebench.workload.commit;

import io.drivebench.engine.AppendJob;
import io.drivebench.engine.EngineKind;
import io.drivebench.engine.IoLoad;
import io.drivebench.model.Target;
import io.drivebench.process.worker.WorkerJob;
import io.drivebench.process.worker.WorkerProcess;
import io.drivebench.support.Quantities;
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
import io.drivebench.workload.io.IoFigures;
import io.drivebench.workload.io.IoLimits;
import io.drivebench.workload.io.ScratchFile;
import io.drivebench.workload.io.SpeedGuess;
import io.drivebench.workload.io.SpeedLimit;
import java.io.IOException;
import java.util.List;

/** A small write and an fdatasync, over and over. */
public final class CommitLatencyWorkload extends AbstractWorkload {
    static final Metric COMMITS = Metric.higher("commits", "", "commits/s");

    /** As one segment of PostgreSQL's log. */
    public static final long FILE_BYTES = 16 * Quantities.MIB;

    /** As in etcd's usual check with fio. */
    private static final long APPENDED_BYTES = 22 * Quantities.MIB;

    private static final long PAGE_BYTES = 4 * Quantities.KIB;
    private static final double SETUP_SECONDS = 1.5;
    private static final double LIKELY_COMMITS_PER_SECOND = 5000;
    private static final List<Option> OPTIONS = List.of(
            Option.size(
                    "block",
                    "Write size",
                    "The bytes written before each flush.",
                    4 * Quantities.KIB,
                    IoLimits.SMALLEST_SECTOR,
                    Quantities.MIB),
            Option.flag(
                    "append",
                    "Append, as etcd does",
                    "Fill a new file of up to 22 MiB in each trial, and time only the flushes.",
                    false),
            Option.number("seconds", "Seconds", "The length of each trial.", 5, 0.01, 86_400)
                    .footnote());

    public CommitLatencyWorkload() {
        super(WorkloadInfo.of("commit-latency", "Commit latency")
                .summary(
                        "Writes a little and waits until the drive has it on stable storage, as a database does for every"
                                + " transaction. Drives differ tenfold here whatever their read speed, which is why a drive that wins the"
                                + " raw tests can lose at SQLite or PostgreSQL.")
                .purpose("How long a database waits for each transaction to be safe.")
                .use(Use.DATABASES)
                .access(Access.WRITES)
                .metrics(IoFigures.withLatencies(COMMITS)));
    }

    @Override
    public List<Option> options() {
        return OPTIONS;
    }

    @Override
    public void validate(Choices choices) {
        if (!choices.flag("append")) {
            IoLimits.requireWholeSectors(choices.size("block"));
        }
    }

    @Override
    public String description(Choices choices) {
        return Quantities.exactSize(choices.size("block"))
                + (choices.flag("append") ? " append, flush alone" : " write and flush");
    }

    @Override
    public Cost cost(Choices choices, Target target) {
        double seconds = choices.number("seconds");
        if (choices.flag("append")) {
            long writes = APPENDED_BYTES / choices.size("block");
            // Each flush writes whole pages, and an append can reach into two more than it fills.
            long most = writes * (choices.size("block") / PAGE_BYTES + 2) * PAGE_BYTES;
            return new Cost("", SETUP_SECONDS, 0, seconds, most, APPENDED_BYTES);
        }
        double bytesPerSecond =
                Math.min(SpeedGuess.bytesPerSecond(target), LIKELY_COMMITS_PER_SECOND * (double) choices.size("block"));
        double most = SpeedLimit.bytesPerSecond(target, choices.size("block"));
        return new Cost("", SETUP_SECONDS, FILE_BYTES, seconds, (long) (bytesPerSecond * seconds), FILE_BYTES)
                .timed(seconds, most)
                .withWarmUpBytesWritten((long) (most * ScratchFile.warmUpSeconds(seconds)));
    }

    @Override
    public void check(Choices choices, Target target, ProgramPaths programs) {
        IoLimits.check(load(choices), FILE_BYTES, target);
    }

    @Override
    public Session open(Choices choices, TestContext context) throws IOException, InterruptedException {
        if (choices.flag("append")) {
            String log = context.folder().resolve("log").toAbsolutePath().toString();
            // FAT reserves space by writing zeros to all of it.
            boolean reserve = !context.target().volume().isFat();
            return new AppendSession(
                    new WorkerProcess(),
                    new AppendJob(log, APPENDED_BYTES, reserve, load(choices), choices.number("seconds")),
                    context);
        }
        ScratchFile file = ScratchFile.filled(context.folder(), FILE_BYTES, context, WorkerJob.USUAL_PATIENCE_SECONDS);
        file.warmUp(load(choices), choices.number("seconds"));
        return new CommitSession(file, load(choices), choices.number("seconds"), context);
    }

    private static IoLoad load(Choices choices) {
        return new IoLoad(true, 0, (int) choices.size("block"), 1, 1, IoLoad.Caching.COMMIT, EngineKind.SYNC);
    }
}
