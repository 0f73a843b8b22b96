package io.drivebench.engine;

import io.drivebench.engine.PatternJob.Part;
import io.drivebench.process.worker.WorkDone;
import io.drivebench.support.SystemError;
import java.io.IOException;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Carries out a {@link PatternJob} with two buffers: while the drive has one, a second thread makes or checks the other.
 * Transfers go one at a time and in order, since FAT fills any gap in a file with zeros first.
 */
final class PatternTransfer implements AutoCloseable {
    static final int CHUNK = 4 << 20;

    /** Where writes are cached, a flush this often keeps the progress true to the drive. */
    private static final int FLUSH_BYTES = 8 * CHUNK;

    /** A failed read is halved down to 4 KiB. A drive may take seconds over each, so that ends after this many. */
    private static final int MOST_FAILED_READS = 200;

    /** What a bad sector or a damaged file system gives. Any other error is no fault of the medium. */
    private static final Set<SystemError> DAMAGE = Set.of(SystemError.DEVICE, SystemError.MISSING, SystemError.OTHER);

    private final SectorPattern pattern;
    private final boolean driverCaches;
    private final NativeBlock memory = HostKernel.current().buffers(2L * CHUNK);
    private final LongBuffer[] buffers = {view(0), view(1)};
    private final ExecutorService helper = Executors.newSingleThreadExecutor();
    private final AtomicLong moved = new AtomicLong();
    private CompletableFuture<Void> helping = CompletableFuture.completedFuture(null);
    private boolean direct = true;
    private int turn;
    private int failedReads;

    PatternTransfer(long seed, boolean driverCaches) {
        this.driverCaches = driverCaches;
        pattern = new SectorPattern(seed);
    }

    WorkDone done() {
        return new WorkDone(moved.get(), 0, null);
    }

    PatternJob.Outcome run(boolean write, List<Part> parts) throws IOException {
        long start = System.nanoTime();
        boolean full = false;
        try {
            for (Part part : parts) {
                if (write) {
                    write(part);
                } else {
                    read(part);
                }
            }
        } catch (IOException e) {
            full = write && SystemError.of(e) == SystemError.FULL;
            if (!full) {
                throw e;
            }
        }
        helping.join();
        return new PatternJob.Outcome((double) (System.nanoTime() - start) / 1e9, pattern.losses(), full);
    }

    private void write(Part part) throws IOException {
        prepare(part, 0);
        Files.createFile(Path.of(part.file()));
        try (DataFile file = open(part, 0)) {
            for (long at = 0; at < part.bytes(); at += CHUNK) {
                long ready = address(turn);
                turn ^= 1;
                prepare(part, at + CHUNK);
                file.transfer(true, ready, chunk(part, at), at);
                if ((!direct || driverCaches) && (at + CHUNK) % FLUSH_BYTES == 0) {
                    file.flush();
                }
                moved.addAndGet(chunk(part, at));
            }
            file.flush();
        }
    }

    private void prepare(Part part, long at) {
        LongBuffer buffer = buffers[turn];
        help(() -> pattern.fill(buffer, part.position() + at, chunk(part, at)));
    }

    private void read(Part part) throws IOException {
        DataFile opened;
        try {
            opened = open(part, 100);
        } catch (IOException e) {
            requireDamage(e);
            help(() -> pattern.unreadable(part.position(), part.bytes()));
            return;
        }
        try (DataFile file = opened) {
            if (!direct) {
                // All of it: the cache keeps a large page that a range covers only in part.
                file.evict(0, Math.max(part.offset() + part.bytes(), Files.size(Path.of(part.file()))));
            }
            for (long at = 0; at < part.bytes(); at += CHUNK) {
                read(file, part.offset() + at, part.position() + at, chunk(part, at));
            }
        }
    }

    private void read(DataFile file, long offset, long position, int bytes) throws IOException {
        try {
            file.transfer(false, address(turn), bytes, offset);
            LongBuffer buffer = buffers[turn];
            turn ^= 1;
            help(() -> pattern.check(buffer, position, bytes));
        } catch (IOException e) {
            requireDamage(e);
            int half = bytes / 2 / PatternJob.ALIGNMENT * PatternJob.ALIGNMENT;
            if (half > 0 && ++failedReads <= MOST_FAILED_READS) {
                read(file, offset, position, half);
                read(file, offset + half, position + half, bytes - half);
                return;
            }
            help(() -> pattern.unreadable(position, bytes));
        }
        moved.addAndGet(bytes);
    }

    private static void requireDamage(IOException failure) throws IOException {
        if (!DAMAGE.contains(SystemError.of(failure))) {
            throw failure;
        }
    }

    /** With direct I/O. Where that is refused, writes are flushed and the page cache is evicted before reading. */
    private DataFile open(Part part, int readPercent) throws IOException {
        IoLoad load = new IoLoad(true, readPercent, CHUNK, 1, 1, IoLoad.Caching.DIRECT, EngineKind.SYNC);
        try {
            return HostKernel.current().open(part.file(), load);
        } catch (DirectRefused refused) {
            direct = false;
            return HostKernel.current().open(part.file(), load.with(IoLoad.Caching.COLD));
        }
    }

    /** Waits for the work before, so that its buffer is free. */
    private void help(Runnable work) {
        helping.join();
        helping = CompletableFuture.runAsync(work, helper);
    }

    private static int chunk(Part part, long at) {
        return (int) Math.min(CHUNK, part.bytes() - at);
    }

    private long address(int buffer) {
        return memory.address() + (long) buffer * CHUNK;
    }

    private LongBuffer view(int buffer) {
        return NativeBlock.viewOf(address(buffer), CHUNK).asLongBuffer();
    }

    @Override
    public void close() {
        helper.shutdown();
        helping.join();
        memory.close();
    }
}
