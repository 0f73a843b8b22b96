package io.drivebench.app;

/**
 * Runs several command lines in one JVM, which the installer has record what they load. Each argument is one command
 * line, and an empty one opens the window.
 */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] commandLines) {
        for (String line : commandLines) {
            int code = Launcher.startOrExplain(line.isEmpty() ? new String[0] : line.split(" ", -1));
            if (code != 0) {
                System.exit(code);
            }
        }
        System.exit(0);
    }
}
