package io.drivebench.workload.capacity;

import io.drivebench.engine.PatternJob;
import io.drivebench.engine.VolumeOffsetJob;
import io.drivebench.model.CapacityCheck;
import io.drivebench.model.Losses;
import io.drivebench.process.worker.WorkerProcess;
import io.drivebench.support.DrivebenchException;
import io.drivebench.support.Message;
import io.drivebench.support.Quantities;
import io.drivebench.support.Sentences;
import io.drivebench.workload.Evidence;
import io.drivebench.workload.Session;
import io.drivebench.workload.TestContext;
import io.drivebench.workload.Trial;
import io.drivebench.workload.capacity.CapacityWorkload.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Fills the free space a file at a time, samples what it wrote on the way, and then reads it all back. */
final class CapacitySession implements Session {
    private static final long SMALLEST_FILE = 4 * Quantities.MIB;
    private static final long GRAIN = 64 * Quantities.KIB;

    /** The pages that are read back whenever the written data has grown by about 3%. */
    private static final int SAMPLES = 16;

    /** They place files out of order, so what was verified is not all the memory below the loss. They do say where. */
    private static final Set<String> SCATTERING = Set.of("ext2", "ext3", "ext4", "xfs");

    /** Left for the log and the file system's own records. */
    private static final long SLACK = Quantities.MIB;

    private final TestContext context;
    private final FillFolder folder;
    private final WorkerProcess worker = new WorkerProcess();
    private final List<Stretch> stretches;
    private final long seed;
    private final long used;
    private final @Nullable String cachedDevice;
    private long planned;
    private @Nullable Long lossOffset;
    private long read;
    private Losses losses = Losses.NONE;
    private boolean exposed;
    private boolean sawWrongData;
    private long writtenNow;
    private long readNow;

    CapacitySession(long limit, TestContext context) throws IOException {
        this.context = context;
        folder = new FillFolder(context.keptFolder());
        cachedDevice = context.target().volume().fileSystem().equals("fuseblk")
                ? Files.getFileStore(context.target().path()).name()
                : null;
        stretches = folder.recover();
        seed = stretches.isEmpty()
                ? UUID.randomUUID().getLeastSignificantBits()
                : stretches.get(0).seed();
        used = Math.max(0, folder.usedBytes() - written());
        planned = Math.max(written(), Math.min(limit / GRAIN * GRAIN, written() + room()));
    }

    @Override
    public Trial trial() throws IOException, InterruptedException {
        long start = System.nanoTime();
        context.capacity(check(written()));
        if (stretches.isEmpty() || stretches.get(0).readBack() == null) {
            fill();
        }
        if (stretches.isEmpty()) {
            throw new DrivebenchException(Message.of(Kind.NO_ROOM));
        }
        if (!exposed) {
            planned = written();
        }
        readBack();
        return CapacityFigures.trial(check(written()), stretches, (double) (System.nanoTime() - start) / 1e9)
                .evidence(new Evidence(readNow, writtenNow, false, null, null))
                .build();
    }

    /** Files grow with what is written, so a fake of any size is sampled twice before it has taken twice its size. */
    private void fill() throws IOException, InterruptedException {
        // A hundredth is a step of the map, and 1 GiB is well within FAT32's limit.
        long largest = Math.min(Quantities.GIB, Math.max(16 * SMALLEST_FILE, planned / 100));
        long sampled = 0;
        boolean suspect = false;
        while (!exposed) {
            long wanted = Math.min(largest, Math.max(SMALLEST_FILE, written() / 4));
            long bytes = Math.min(Math.min(wanted, planned - written()), room()) / GRAIN * GRAIN;
            if (bytes <= 0) {
                return;
            }
            try {
                if (!write(bytes)) {
                    largest = bytes / 2;
                }
            } catch (IOException | DrivebenchException failure) {
                // A fake that overwrites its file system's records makes the writes fail.
                if (!stretches.isEmpty()) {
                    sample();
                }
                exposed = sawWrongData;
                if (!exposed) {
                    throw failure;
                }
            }
            if (!exposed && written() > sampled + sampled / 32) {
                sampled = written();
                Losses found = sample();
                // Twice running, since one bad patch is no reason to leave the rest untested.
                boolean fakeLike = found.overwritten() > 0 || found.touches(sampled - sampled / 8, sampled);
                exposed = suspect && fakeLike;
                suspect = fakeLike;
            }
        }
    }

    /** False if there was no room after all. */
    private boolean write(long bytes) throws IOException, InterruptedException {
        long position = written();
        PatternJob.Outcome outcome = run(true, List.of(part(position, 0, bytes)), moved -> {
            context.capacity(check(position + moved));
            show(Kind.WRITING, position + moved, planned);
        });
        if (outcome.full()) {
            Files.deleteIfExists(folder.file(position));
            return false;
        }
        Stretch stretch = new Stretch(seed, position, bytes, outcome.seconds(), null);
        stretches.add(stretch);
        writtenNow += bytes;
        folder.log(stretch);
        return true;
    }

    /** Reads pages that are evenly spread from the first to the last. */
    private Losses sample() throws IOException, InterruptedException {
        List<PatternJob.Part> parts = new ArrayList<>();
        long lastPage = written() / PatternJob.ALIGNMENT - 1;
        int index = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            long position = lastPage * sample / (SAMPLES - 1) * PatternJob.ALIGNMENT;
            while (stretches.get(index).end() <= position) {
                index++;
            }
            long first = stretches.get(index).position();
            parts.add(part(first, position - first, PatternJob.ALIGNMENT));
        }
        return judged(
                worker.run(new PatternJob(false, seed, parts, cachedDevice)).losses(), stretches.get(index));
    }

    private void readBack() throws IOException, InterruptedException {
        context.capacity(check(written()));
        for (Stretch stretch : List.copyOf(stretches)) {
            if (stretch.readBack() == null) {
                stretch = readBack(stretch);
            }
            read = stretch.end();
            losses = losses.plus(stretch.losses());
            if (read == written() && check(read).losesEnd()) {
                locateLoss(losses.spans().get(losses.spans().size() - 1).from());
            }
            context.capacity(check(written()));
        }
    }

    private void locateLoss(long position) throws IOException, InterruptedException {
        if (SCATTERING.contains(context.target().volume().fileSystem())) {
            long first = stretches.stream()
                    .mapToLong(Stretch::position)
                    .filter(at -> at <= position)
                    .max()
                    .orElseThrow();
            long offset = worker.run(new VolumeOffsetJob(folder.file(first).toString(), position - first));
            lossOffset = offset < 0 ? null : offset;
        }
    }

    private Stretch readBack(Stretch stretch) throws IOException, InterruptedException {
        Stretch done = stretch.with(run(
                false,
                List.of(part(stretch.position(), 0, stretch.bytes())),
                moved -> show(exposed ? Kind.SIZING : Kind.READING, stretch.position() + moved, written())));
        judged(done.losses(), done);
        stretches.set(stretches.indexOf(stretch), done);
        readNow += done.bytes() - done.losses().unreadable();
        try {
            folder.log(done);
        } catch (IOException e) {
            // Only a resume needs the log, and a fake may have wrecked its file system.
            context.log(e.toString());
        }
        return done;
    }

    /** An unplugged drive cannot be read either, and that is a failed test rather than lost data. */
    private Losses judged(Losses found, Stretch where) throws IOException {
        sawWrongData |= found.bytes() > found.unreadable();
        if (found.unreadable() > 0 && !sawWrongData) {
            folder.requirePresent(where);
        }
        return found;
    }

    private PatternJob.Outcome run(boolean write, List<PatternJob.Part> parts, LongConsumer moved)
            throws IOException, InterruptedException {
        return worker.run(
                new PatternJob(write, seed, parts, cachedDevice),
                sample -> moved.accept(sample.total().bytes()));
    }

    private void show(Kind phase, long done, long of) {
        context.phase(Sentences.of(phase), (double) done / (double) of);
    }

    private PatternJob.Part part(long first, long offset, long bytes) {
        return new PatternJob.Part(folder.file(first).toString(), offset, bytes, first + offset);
    }

    private CapacityCheck check(long written) {

        return new CapacityCheck(
                context.target().claimedBytes(), used, planned, written, read, losses, exposed, lossOffset);
    }

    private long written() {
        return stretches.isEmpty() ? 0 : stretches.get(stretches.size() - 1).end();
    }

    private long room() throws IOException {
        return (folder.freeBytes() - context.reserveBytes() - SLACK) / GRAIN * GRAIN;
    }

    @Override
    public void close() {
        worker.close();
    }
}
