package io.drivebench.benchmark;

import io.drivebench.ui.common.Page;
import java.nio.file.Path;

/**
 * Prints the milliseconds that a fresh process takes to open the Runs screen. {@link ReleaseBenchmark} also runs it on a
 * release's classes, so it may use only what those have.
 */
final class FirstOpening extends TimedWindow {
    private FirstOpening() {}

    /** Takes a home with a catalogue, the number of runs in it, and the milliseconds to wait before the click. */
    public static void main(String[] arguments) throws Exception {
        startToolkit();
        System.out.println(new FirstOpening()
                .measure(Path.of(arguments[0]), Integer.parseInt(arguments[1]), Long.parseLong(arguments[2])));
        System.exit(0);
    }

    private double measure(Path filled, int runs, long pause) throws Exception {
        home = filled;
        openWindow();
        waitForText("Choose a folder");
        sleep(pause);
        return millisecondsUntil(() -> context.navigation().show(Page.RUNS), () -> listedRuns() == runs);
    }
}
