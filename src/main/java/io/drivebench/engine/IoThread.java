package io.drivebench.engine;

import io.drivebench.support.Quantities;
import java.io.IOException;
import java.util.function.DoubleToLongFunction;
import org.jspecify.annotations.Nullable;

/** One measuring thread: its file, its queue and its part of the work, from set-up through ramp to the timed part. */
final class IoThread {
    /** Cold buffered writes are flushed this often, so that the page cache cannot soak them up. */
    private static final long FLUSH_BYTES = 64 * Quantities.MIB;

    /** The operations and their bytes are those of the timed part; the bytes read and written include the ramp's. */
    record Totals(
            long nanos,
            ThreadTime processor,
            long operations,
            long bytes,
            long bytesRead,
            long bytesWritten,
            long overdue,
            LatencyLog latencies,
            @Nullable LatencyLog flushes) {}

    /** The timed part: when it began, and its growing log. */
    record Timed(long start, LatencyLog latencies) {}

    private final IoJob job;
    private final IoLoad load;
    private final EngineKind kind;
    private final BlockOrder order;
    private final @Nullable Agenda agenda;
    private final DoubleToLongFunction share;
    private final long buffers;
    private volatile @Nullable Loop loop;
    private volatile @Nullable Timed timed;

    /**
     * Prepares a thread.
     *
     * @param agenda its job's, if the load needs one
     * @param share the most I/Os that it does in a pass of so many seconds
     */
    IoThread(
            IoJob job,
            EngineKind kind,
            BlockOrder order,
            @Nullable Agenda agenda,
            DoubleToLongFunction share,
            long buffers) {
        this.job = job;
        this.load = job.load();
        this.kind = kind;
        this.order = order;
        this.agenda = agenda;
        this.share = share;
        this.buffers = buffers;
    }

    Totals run(StartingGate gate) throws IOException, InterruptedException {
        int depth = kind.depthPerThread(load.depth());
        BufferSlots slots = new BufferSlots(buffers, load, depth);

        try (DataFile file = HostKernel.current().open(job.file(), load);
                IoEngine engine = engine(file, slots, depth)) {
            gate.await();
            engine.pinBuffers();
            Loop own = agenda == null
                    ? new IoLoop(engine, slots, order, load, depth)
                    : new AgendaLoop(engine, file, slots, agenda, load, depth);
            LatencyLog flushes = own instanceof AgendaLoop flushing ? flushing.flushes() : null;
            loop = own;
            if (job.rampSeconds() > 0) {
                pass(own, file, gate.await(), job.rampSeconds());
                own.latencies().reset();
                if (flushes != null) {
                    flushes.reset();
                }
                if (load.caching() == IoLoad.Caching.COLD) {
                    order.restart();
                    if (agenda != null) {
                        agenda.restart();
                    }
                    evict(file);
                }
            }
            long rampOperations = own.completed();
            long rampBytes = own.bytes();
            ThreadTime before = ThreadTime.ofThisThread();
            long start = gate.await();
            timed = new Timed(start, own.latencies());
            pass(own, file, start, job.seconds());
            long end = own instanceof AgendaLoop paced ? paced.finish() : System.nanoTime();
            ThreadTime used = ThreadTime.ofThisThread().since(before);
            // Closing a queue can stall other threads, so it waits until all are done.
            gate.await();
            // Only flushes, evictions and a fixed rate can sleep outside the latency of an I/O.
            if (load.caching() != IoLoad.Caching.COLD && agenda == null) {
                used = used.withUnaccounted(end - start, own.latencies().maxNanos());
            }
            long overdue = agenda == null ? 0 : agenda.recordOverdue(own.latencies(), end);
            return new Totals(
                    end - start,
                    used,
                    own.completed() - rampOperations,
                    own.bytes() - rampBytes,
                    own.bytes() - own.bytesWritten(),
                    own.bytesWritten(),
                    overdue,
                    own.latencies(),
                    flushes);
        }
    }

    private IoEngine engine(DataFile file, BufferSlots slots, int depth) throws IOException {
        return kind == EngineKind.SYNC || kind == EngineKind.THREADS
                ? new SyncEngine(file, slots, load.caching() == IoLoad.Caching.COMMIT)
                : file.queue(kind, slots, depth);
    }

    private void pass(Loop own, DataFile file, long start, double seconds) throws IOException, InterruptedException {
        long deadline = start + (long) (seconds * 1e9);
        long operations = share.applyAsLong(seconds);
        if (operations == 0) {
            return;
        }
        if (agenda != null) {
            agenda.begin(start, deadline);
        }
        if (load.caching() != IoLoad.Caching.COLD) {
            own.run(deadline, operations);
            return;
        }
        long stretch =
                load.writes() ? Math.min(order.blocks(), Math.max(1, FLUSH_BYTES / load.block())) : order.blocks();
        boolean timeLeft = true;
        for (; timeLeft && operations > 0; operations -= stretch) {
            timeLeft = own.run(deadline, Math.min(stretch, operations));
            // A load with flushes of its own gets only one more, for the writes after its last.
            if (load.writes() && (load.shape().flushEvery() == 0 || !timeLeft)) {
                file.flush();
            }
            if (timeLeft) {
                evict(file);
                timeLeft = System.nanoTime() - deadline < 0;
            }
        }
    }

    private void evict(DataFile file) throws IOException {
        if (agenda == null) {
            file.evict(order.startByte(), order.bytes());
        } else {
            file.evict(agenda.startByte(), agenda.bytes());
        }
    }

    /** Null until the ramp is over. */
    @Nullable
    Timed timed() {
        return timed;
    }

    long completed() {
        Loop running = loop;
        return running == null ? 0 : running.completed();
    }

    long bytes() {
        Loop running = loop;
        return running == null ? 0 : running.bytes();
    }

    @Nullable
    Double p99Micros() {
        Loop running = loop;
        double micros = running == null ? 0 : running.latencies().microsAt(99);
        return micros > 0 ? micros : null;
    }
}
