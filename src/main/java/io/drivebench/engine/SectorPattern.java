package io.drivebench.engine;

import io.drivebench.model.Losses;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Data that tells its own position, and the count of what came back otherwise. A sector's first word is its position;
 * the rest follows from that and the seed, so no two sectors are alike, within a fill or between fills. The data
 * does not compress.
 */
final class SectorPattern {
    static final int SECTOR = 512;

    private static final int WORDS = SECTOR / Long.BYTES;

    private final long seed;
    private final long[] noise;
    private final long[] sector = new long[WORDS];
    private final List<Losses.Span> spans = new ArrayList<>();
    private long spanFrom;
    private long spanTo;
    private long corrupted;
    private long overwritten;
    private long unreadable;

    SectorPattern(long seed) {
        this.seed = seed;
        noise = new SplittableRandom(seed).longs(WORDS).toArray();
    }

    void fill(LongBuffer buffer, long position, int bytes) {
        for (int at = 0; at < bytes; at += SECTOR) {
            long key = key(position + at);
            for (int word = 0; word < WORDS; word++) {
                sector[word] = key ^ noise[word];
            }
            sector[0] = (position + at) ^ seed;
            buffer.put(at / Long.BYTES, sector);
        }
    }

    /** Positions must rise from call to call. */
    void check(LongBuffer buffer, long position, int bytes) {
        for (int at = 0; at < bytes; at += SECTOR) {
            buffer.get(at / Long.BYTES, sector);
            long told = sector[0] ^ seed;
            long key = key(told);
            long wrongBits = 0;
            for (int word = 1; word < WORDS; word++) {
                wrongBits |= sector[word] ^ key ^ noise[word];
            }
            if (wrongBits != 0) {
                corrupted += lose(position + at, SECTOR);
            } else if (told != position + at) {
                overwritten += lose(position + at, SECTOR);
            }
        }
    }

    void unreadable(long position, long bytes) {
        unreadable += lose(position, bytes);
    }

    Losses losses() {
        endSpan();
        return new Losses(corrupted, overwritten, unreadable, spans);
    }

    private long lose(long position, long bytes) {
        if (spanFrom == spanTo || !Losses.Span.bridges(spanTo, position)) {
            endSpan();
            spanFrom = position;
        }
        spanTo = position + bytes;
        return bytes;
    }

    private void endSpan() {
        if (spanFrom < spanTo) {
            spans.add(new Losses.Span(spanFrom, spanTo));
            spanFrom = spanTo;
        }
    }

    /** One to one, so that a changed position never fits the rest of its sector. */
    private static long key(long position) {
        long mixed = position * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 32);
    }
}
