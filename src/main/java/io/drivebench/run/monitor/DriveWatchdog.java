package io.drivebench.run.monitor;

import io.drivebench.run.scratch.DriveFault;
import io.drivebench.run.scratch.Scratch;
import io.drivebench.support.Daemons;
import io.drivebench.support.DrivebenchException;
import io.drivebench.support.SystemError;
import io.drivebench.support.TimeLimiter;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Looks, during a test, for a drive that has filled, gone or hung. When a test waits and nothing has moved for a
 * quarter of the hang limit, it sends one small write; a drive that takes that write is slow, not hung.
 */
public final class DriveWatchdog implements AutoCloseable {
    private static final Duration PERIOD = Duration.ofMillis(500);
    /** A plan that only just fits must not fail over the file system's own records. */
    private static final double RESERVE_FLOOR = 0.9;

    private final Scratch scratch;
    private final long reserve;
    private final Monitor monitor;
    private final Duration hangLimit;
    private final Thread thread;
    private final AtomicLong unanswered = new AtomicLong();
    private volatile @Nullable DrivebenchException fault;

    public DriveWatchdog(Scratch scratch, long reserve, Monitor monitor, Duration hangLimit) {
        this.scratch = scratch;
        this.reserve = reserve;
        this.monitor = monitor;
        this.hangLimit = hangLimit;
        monitor.signOfLife();
        thread = Daemons.repeat("drive-watch", PERIOD, this::look);
    }

    /** To be called once every {@link TimeLimiter#POLL_INTERVAL}; throws what has been found. */
    public void check() {
        DrivebenchException found = fault;
        if (found != null) {
            throw found;
        }
        Duration waited = TimeLimiter.POLL_INTERVAL.multipliedBy(unanswered.incrementAndGet());
        if (waited.compareTo(hangLimit.dividedBy(2)) > 0 && monitor.silence().compareTo(hangLimit) > 0) {
            throw DriveFault.HUNG.exception();
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void look() {
        File volume = scratch.heldPath().toFile();
        long free = volume.getUsableSpace();
        try {
            Optional<DrivebenchException> loss = scratch.loss();
            if (loss.isPresent()) {
                fault = loss.get();
            } else if (free < RESERVE_FLOOR * (double) reserve && volume.getTotalSpace() > 0) {
                fault = DriveFault.FULL.exception(free, reserve);
            } else if (unanswered.get() > 0 && monitor.silence().compareTo(hangLimit.dividedBy(4)) > 0) {
                scratch.probe();
                monitor.signOfLife();
            }
        } catch (IOException e) {
            fault = DriveFault.outOfInodes(scratch.heldPath()).orElseGet(() -> SystemError.explain(e));
        }
        unanswered.set(0);
    }
}
