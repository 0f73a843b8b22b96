package io.drivebench.engine;

import java.util.List;

/**
 * How a load departs from the plain one: equal blocks of random data, as fast as the drive takes them, for a time. A
 * zero or an empty list leaves that side plain.
 *
 * @param rate the I/Os that fall due each second, over all jobs
 * @param flushEvery the writes of one job between two flushes
 * @param mix the sizes of the blocks, of which the load's own block is the largest
 * @param zeroPercent how much of the written data is zeros
 * @param amount the bytes, over all jobs, after which a pass ends
 * @param capPerSecond in place of an amount, that many bytes for each second that a pass may last, so that a warm-up
 *     and a ramp end early in the same proportion as the timed part
 */
public record IoShape(double rate, int flushEvery, List<Share> mix, int zeroPercent, long amount, double capPerSecond) {
    public static final IoShape PLAIN = new IoShape(0, 0, List.of(), 0, 0);

    /** A size of block, and how many of a hundred I/Os have it. */
    public record Share(int block, int percent) {}

    public IoShape {
        mix = List.copyOf(mix);
    }

    public IoShape(double rate, int flushEvery, List<Share> mix, int zeroPercent, long amount) {
        this(rate, flushEvery, mix, zeroPercent, amount, 0);
    }

    public static IoShape ofData(int zeroPercent) {
        return new IoShape(0, 0, List.of(), zeroPercent, 0);
    }

    public IoShape atRate(double operationsPerSecond) {
        return new IoShape(operationsPerSecond, flushEvery, mix, zeroPercent, amount, capPerSecond);
    }

    public IoShape cappedAt(long bytes, double seconds) {
        return new IoShape(rate, flushEvery, mix, zeroPercent, amount, (double) bytes / seconds);
    }

    /** The bytes, over all jobs, after which a pass ends before its time; 0 for no such end. */
    public long amountIn(double passSeconds) {
        return capPerSecond > 0 ? Math.max(1, Math.round(capPerSecond * passSeconds)) : amount;
    }

    /** Whether each I/O has to be taken from an {@link Agenda}. */
    boolean needsAgenda() {
        return rate > 0 || flushEvery > 0 || !mix.isEmpty();
    }
}
