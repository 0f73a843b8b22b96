package io.drivebench.stats;

import java.util.OptionalInt;

/** The load past which latency grows faster than throughput: where throughput divided by latency is greatest. */
public final class Knee {

    private Knee() {}

    /** Takes the points in the order of rising load. Empty if the last is the best, since the knee may lie beyond it. */
    public static OptionalInt of(double[] throughputs, double[] latencies) {
        int best = 0;
        for (int i = 1; i < throughputs.length; i++) {
            if (throughputs[i] / latencies[i] > throughputs[best] / latencies[best]) {
                best = i;
            }
        }
        return best < throughputs.length - 1 ? OptionalInt.of(best) : OptionalInt.empty();
    }
}
