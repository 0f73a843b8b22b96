package io.drivebench.workload.io;

import io.drivebench.engine.IoLoad;
import io.drivebench.engine.IoShape;
import io.drivebench.model.Target;
import io.drivebench.workload.Cost;

/**
 * What an {@code io} test takes.
 *
 * @param seconds the timed part or, with a fixed amount, its limit
 */
record IoCost(IoLoad load, double ramp, double seconds, Target target) {
    private static final double WORKER_START_SECONDS = 1.5;

    Cost of(String fileKey, long fileBytes) {
        IoShape shape = load.shape();
        double timed = shape.amount() == 0 ? seconds : Math.min(seconds, SpeedGuess.secondsFor(load, target));
        Cost cost = new Cost(
                        fileKey,
                        WORKER_START_SECONDS + (double) fileBytes / SpeedGuess.bytesPerSecond(target),
                        fileBytes,
                        ramp + timed,
                        SpeedGuess.bytesWritten(load, ramp + timed, target),
                        fileBytes)
                .withWarmUpBytesWritten(mostWritten(ScratchFile.warmUpSeconds(seconds)));
        if (shape.rate() == 0 && shape.amountIn(seconds) == 0) {
            return cost.timed(seconds, SpeedLimit.bytesWrittenPerSecond(target, load));
        }
        long most = mostWritten(ramp) + mostWritten(seconds);
        long likely = shape.amount() == 0 ? cost.trialBytesWritten() : most * (100 - load.readPercent()) / 100;
        return cost.withScoredSeconds(shape.amount() == 0 ? shortestSeconds() : 0)
                .withTrialBytesWritten(Math.min(likely, most))
                .withMostTrialBytesWritten(most);
    }

    /** How soon the fastest drive reaches the cap. */
    private double shortestSeconds() {
        double fastest = load.readPercent() == 0
                ? SpeedLimit.bytesWrittenPerSecond(target, load)
                : SpeedLimit.bytesPerSecond(target);
        double cap = load.shape().capPerSecond();
        return cap == 0 ? seconds : seconds * Math.min(1, cap / fastest);
    }

    /** Chance may make every I/O of a mix a write. */
    private long mostWritten(double passSeconds) {
        if (!load.writes() || passSeconds == 0) {
            return 0;
        }
        IoShape shape = load.shape();
        double most = SpeedLimit.bytesWrittenPerSecond(target, load) * passSeconds;
        if (shape.rate() > 0) {
            most = Math.min(most, (shape.rate() * passSeconds + 1) * inPages(load.block()));
        }
        if (shape.amountIn(passSeconds) > 0) {
            double overshoot = (double) load.jobs() * load.block();
            most = Math.min(most, ((double) shape.amountIn(passSeconds) + overshoot) * mostPadding());
        }
        return (long) most;
    }

    private double mostPadding() {
        return load.blocks().stream()
                .mapToDouble(block -> inPages(block) / block)
                .max()
                .orElseThrow();
    }

    private static double inPages(int block) {
        return Math.ceil((double) block / SpeedLimit.PAGE_BYTES) * SpeedLimit.PAGE_BYTES;
    }
}
