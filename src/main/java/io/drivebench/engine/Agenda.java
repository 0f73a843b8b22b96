package io.drivebench.engine;

import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * What one job does next, and when. The job's threads share it, so that the rate and the count between flushes mean the
 * same on every engine.
 */
final class Agenda {
    /** The answer to a thread with a free place in its queue. */
    enum Turn {
        GO,
        /** A flush is next, once everything under way has completed. */
        HELD,
        OVER
    }

    /** One I/O, filled in again for each. */
    static final class Entry {
        boolean write;
        int bytes;
        long offset;
        long due;
    }

    private static final int OVERDUE_STEPS = 10_000;

    private final IoLoad load;
    private final IoShape shape;
    private final BlockOrder order;
    private final SplittableRandom random = new SplittableRandom();
    /** Dealt like cards, so that every hundred I/Os have exactly the mix. */
    private final int[] sizes;

    private final double nanosApart;
    private final double firstDue;

    private boolean begun;
    private long amount;
    private long start;
    private long length;
    private long taken;
    private long bytesTaken;
    private long position;
    private int unflushed;
    private int underWay;
    private boolean over;
    private long overAt;

    Agenda(IoLoad load, long fileBytes, int job) {
        this.load = load;
        shape = load.shape();
        order = new BlockOrder(load, fileBytes, job, load.jobs(), random.split());
        sizes = shape.mix().isEmpty()
                ? new int[] {load.block()}
                : shape.mix().stream()
                        .flatMapToInt(share -> IntStream.generate(share::block).limit(share.percent()))
                        .toArray();
        nanosApart = shape.rate() > 0 ? 1e9 * load.jobs() / shape.rate() : 0;
        // The jobs take turns, so that the drive sees an even stream and no bursts.
        firstDue = nanosApart * job / load.jobs();
    }

    /** Every thread of the job calls it with the same times. */
    synchronized void begin(long passStart, long deadline) {
        if (!begun || passStart != start) {
            begun = true;
            start = passStart;
            length = deadline - passStart;
            long all = shape.amountIn((double) length / 1e9);
            amount = all > 0 ? (all + load.jobs() - 1) / load.jobs() : Long.MAX_VALUE;
            taken = 0;
            bytesTaken = 0;
            unflushed = 0;
            over = false;
        }
    }

    /** An entry that is given has to be carried out. */
    synchronized Turn take(Entry next, long now) {
        if (isFlushDue()) {
            return Turn.HELD;
        }
        if (over || bytesTaken >= amount || nextDue() >= (double) length || (taken > 0 && now - start >= length)) {
            overAt = over ? overAt : now;
            over = true;
            return Turn.OVER;
        }
        next.due = start + (long) nextDue();
        next.write = load.writes() && random.nextInt(100) >= load.readPercent();
        next.bytes = deal();
        next.offset = place(next.bytes);
        unflushed += next.write && shape.flushEvery() > 0 ? 1 : 0;
        bytesTaken += next.bytes;
        taken++;
        underWay++;
        return Turn.GO;
    }

    private double nextDue() {
        return firstDue + (double) taken * nanosApart;
    }

    private boolean isFlushDue() {
        return unflushed > 0 && unflushed == shape.flushEvery();
    }

    private int deal() {
        int top = (int) (taken % sizes.length);
        int drawn = random.nextInt(top, sizes.length);
        int size = sizes[drawn];
        sizes[drawn] = sizes[top];
        sizes[top] = size;
        return size;
    }

    /** A random block lies inside one of the largest size, so that no two of a lap overlap. */
    private long place(int bytes) {
        if (!load.sequential()) {
            return order.nextOffset() + (long) random.nextInt(load.block() / bytes) * bytes;
        }
        long at = position + bytes > order.bytes() ? 0 : position;
        position = at + bytes;
        return order.startByte() + at;
    }

    /** Whether the caller has to flush now. */
    synchronized boolean completed(int count) {
        underWay -= count;
        return underWay == 0 && isFlushDue();
    }

    synchronized void flushed() {
        unflushed = 0;
        notifyAll();
    }

    synchronized void awaitFlush() throws InterruptedException {
        while (isFlushDue()) {
            wait();
        }
    }

    /** For a pass that starts on an empty page cache. */
    synchronized void restart() {
        order.restart();
        position = 0;
    }

    /** Until when the pass lasts even if all is done: the last I/O has its interval too. */
    synchronized long end() {
        return start + (long) Math.min((double) length, nextDue() - (bytesTaken >= amount ? firstDue : 0));
    }

    /**
     * Enters the I/Os that were due but never started, each with the time that it had waited, or a stall at the end of a
     * pass would go unseen.
     *
     * @return how many they were; 0 for every thread but the first to ask
     */
    synchronized long recordOverdue(LatencyLog log, long now) {
        if (nanosApart == 0) {
            return 0;
        }
        double left = Math.ceil((double) (amount - bytesTaken) / load.meanBlock());
        long overdue = (long) Math.max(0, Math.min(left, Math.ceil(((double) length - nextDue()) / nanosApart)));
        double longest = (double) Math.max(length, (over ? overAt : now) - start) - nextDue();
        long step = overdue / OVERDUE_STEPS + 1;
        for (long first = 0; first < overdue; first += step) {
            long count = Math.min(step, overdue - first);
            log.recordUnstarted((long) (longest - ((double) first + (double) (count - 1) / 2) * nanosApart), count);
        }
        taken += overdue;
        bytesTaken = overdue > 0 ? amount : bytesTaken;
        return overdue;
    }

    long startByte() {
        return order.startByte();
    }

    long bytes() {
        return order.bytes();
    }
}
