package io.drivebench.workload.io;

import io.drivebench.engine.CreateFileJob;
import io.drivebench.engine.HostKernel;
import io.drivebench.engine.IoJob;
import io.drivebench.engine.IoLoad;
import io.drivebench.engine.IoOutcome;
import io.drivebench.engine.IoShape;
import io.drivebench.engine.SettleFileJob;
import io.drivebench.model.Measurement;
import io.drivebench.process.worker.WorkSample;
import io.drivebench.process.worker.WorkerJob;
import io.drivebench.process.worker.WorkerProcess;
import io.drivebench.workload.TestContext;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** A test file and the worker that does all I/O on it. */
public final class ScratchFile implements AutoCloseable {
    private static final int FILL_BLOCK = 1 << 20;
    private static final int FILL_DEPTH = 4;
    private static final double WARM_UP_SECONDS = 0.25;

    private final WorkerProcess worker = new WorkerProcess();
    private final String path;
    private final long bytes;
    private final int timeoutSeconds;
    private boolean copyOnWriteOff;
    private boolean redundant;
    private boolean firstWriteIsSerial;
    private boolean mayHoldManyWrites;
    private boolean lacksDirectIo;

    private ScratchFile(Path folder, long bytes, int timeoutSeconds) {
        this.path = folder.resolve("data").toAbsolutePath().toString();
        this.bytes = bytes;
        this.timeoutSeconds = timeoutSeconds;
    }

    /** The size of a file that holds at least {@code bytes} and is written in whole blocks. */
    public static long filledSize(long bytes) {
        return (bytes + FILL_BLOCK - 1) / FILL_BLOCK * FILL_BLOCK;
    }

    /** A file with its space reserved and nothing written. */
    public static ScratchFile empty(Path folder, long bytes, TestContext context, int timeoutSeconds)
            throws IOException, InterruptedException {
        ScratchFile file = new ScratchFile(folder, bytes, timeoutSeconds);
        // FAT reserves space by writing zeros to all of it.
        long reserved = context.target().volume().isFat() ? 0 : bytes;
        CreateFileJob.Created created = file.worker.run(new CreateFileJob(file.path, reserved, timeoutSeconds));
        file.copyOnWriteOff = created.copyOnWriteOff();
        file.redundant = created.redundant();
        file.firstWriteIsSerial = FirstWrite.isSerial(context.target().volume(), created.length() >= bytes);
        return file;
    }

    /** A file written in full, since holes and unwritten extents are read without asking the drive. */
    public static ScratchFile filled(Path folder, long bytes, TestContext context, int timeoutSeconds)
            throws IOException, InterruptedException {
        return filled(folder, bytes, 0, context, timeoutSeconds);
    }

    /** The same, with data of which this much is zeros. */
    static ScratchFile filled(Path folder, long bytes, int zeroPercent, TestContext context, int timeoutSeconds)
            throws IOException, InterruptedException {
        String phase = "Writing the test file";
        context.phase(phase, 0);
        ScratchFile file = empty(folder, filledSize(bytes), context, timeoutSeconds);
        IoLoad load = IoLoad.streamingWrite(FILL_BLOCK, file.firstWriteIsSerial ? 1 : FILL_DEPTH)
                .with(IoShape.ofData(zeroPercent));
        IoJob fill = IoJob.wholeFile(file.path, file.bytes, load, file.timeoutFor(load));
        IoOutcome outcome = file.worker.run(
                fill, sample -> context.phase(phase, (double) sample.total().bytes() / (double) file.bytes));
        file.lacksDirectIo = !outcome.route().direct();
        file.settle(false);
        return file;
    }

    /** Runs the load briefly, so that no trial times the Java compiler. */
    public void warmUp(IoLoad load, double trialSeconds) throws IOException, InterruptedException {
        measure(load, 0, warmUpSeconds(trialSeconds), sample -> {});
    }

    public static double warmUpSeconds(double trialSeconds) {
        return Math.min(WARM_UP_SECONDS, trialSeconds);
    }

    /** Flushes the file, and leaves none of it or all of it in the page cache. */
    public void settle(boolean warm) throws IOException, InterruptedException {
        worker.run(new SettleFileJob(path, bytes, warm, WorkerJob.patienceFor(bytes, timeoutSeconds)));
        mayHoldManyWrites = false;
    }

    public IoOutcome measure(IoLoad load, double rampSeconds, double seconds, Consumer<WorkSample> progress)
            throws IOException, InterruptedException {
        expect(load);
        return worker.run(new IoJob(path, bytes, load, rampSeconds, seconds, false, timeoutFor(load)), progress);
    }

    /** The nearest to these streaming writes that an {@link #empty} file can take. */
    public IoLoad firstWrite(IoLoad wanted) {
        return firstWriteIsSerial ? FirstWrite.serial(wanted, bytes) : wanted;
    }

    /** Goes through the file once, or for as long as {@code seconds} allows. */
    public IoOutcome measureOnce(IoLoad load, double seconds, Consumer<WorkSample> progress)
            throws IOException, InterruptedException {
        expect(load);
        return worker.run(new IoJob(path, bytes, load, 0, seconds, true, timeoutFor(load)), progress);
    }

    /** The footnotes on how the I/O was done. */
    public Map<String, String> details(IoOutcome outcome) {
        Map<String, String> details = new LinkedHashMap<>();
        details.put(Measurement.ENGINE, outcome.route().engine().label());
        if (copyOnWriteOff) {
            details.put("Copy-on-write", "off for the test file");
        }
        if (redundant && outcome.route().direct() && outcome.bytesWritten() > 0) {
            details.put(
                    "Direct writes",
                    "btrfs keeps this data redundantly, so recent kernels copy each write in memory first");
        }
        return details;
    }

    private void expect(IoLoad load) {
        mayHoldManyWrites |= switch (load.caching()) {
            case COLD, WARM -> load.writes();
            case DIRECT -> HostKernel.current().mayCacheDirectWrites(load);
            case COMMIT -> false;
        };
    }

    /** Nothing may finish until all that is queued, or all that the page cache holds back, has reached a slow drive. */
    private int timeoutFor(IoLoad load) {
        long queued = (long) load.block() * load.depth() * load.jobs();
        return WorkerJob.patienceFor(
                mayHoldManyWrites || lacksDirectIo ? Math.max(bytes, queued) : queued, timeoutSeconds);
    }

    @Override
    public void close() {
        worker.close();
    }
}
