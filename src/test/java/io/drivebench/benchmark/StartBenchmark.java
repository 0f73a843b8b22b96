package io.drivebench.benchmark;

import io.drivebench.testing.Commands;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;

/**
 * How soon an installed Drivebench answers: {@code [COMMAND] [--against RELEASE_COMMAND]}. Every start is a new process,
 * with its files in the page cache.
 */
public final class StartBenchmark {
    private static final String WINDOW_READY = "ready";

    /** {@code answer} is part of what a start that worked prints; {@code target} is our time over the release's. */
    private record Case(String name, double target, String answer, List<String> arguments) {}

    private static final Case WINDOW = new Case("Window usable", 0.65, WINDOW_READY, List.of());
    private static final List<Case> CASES = List.of(
            WINDOW,
            new Case("`list`", 0.6, "Plan or origin", List.of("list")),
            new Case("HTML report of three runs", 0.6, "Wrote", List.of("compare", "1", "2", "3", "-o", "r.html")));

    private StartBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        List<String> commands = commands(List.of(arguments));
        Path folder = Files.createTempDirectory("drivebench-start");
        try {
            List<Installation> sides = new ArrayList<>();
            for (String command : commands) {
                Installation side = new Installation(command, Files.createTempDirectory(folder, "home"));
                side.seconds("", List.of("import", "--sample"));
                sides.add(side);
            }
            System.out.println(
                    sides.size() == 1
                            ? "| Case | Median |\n| --- | --- |"
                            : "| Case | Median | Release | Ratio (95% interval) | Target |\n| --- | --- | --- | --- | --- |");
            for (Case start : CASES) {
                System.out.println("| " + start.name() + " | " + measure(start, sides) + " |");
            }
        } finally {
            Commands.run("rm", "-r", folder);
        }
    }

    private static List<String> commands(List<String> arguments) {
        List<String> words = new ArrayList<>(arguments);
        if (words.isEmpty() || words.get(0).equals("--against")) {
            words.add(0, "drivebench");
        }
        if (words.size() == 3 && words.get(1).equals("--against")) {
            words.remove(1);
        } else if (words.size() != 1) {
            System.err.println("Usage: ./benchmark start [COMMAND] [--against RELEASE_COMMAND]");
            System.exit(2);
        }
        return words.stream()
                .map(word -> word.contains("/") ? Path.of(word).toAbsolutePath().toString() : word)
                .toList();
    }

    private static String measure(Case start, List<Installation> sides) throws Exception {
        if (start.equals(WINDOW) && System.getenv("DISPLAY") == null) {
            return "not measured: no display; try xvfb-run";
        }
        List<Callable<Double>> starts = sides.stream()
                .<Callable<Double>>map(side -> () -> side.seconds(start.answer(), start.arguments()))
                .toList();
        // Not counted: it fills the page cache and Java's list of fonts.
        Interleaved.measure(1, starts);
        Interleaved.Rounds<Double> rounds = Interleaved.measure(Interleaved.ROUNDS, starts);
        String ours = String.format(Locale.ROOT, "%.2f s", rounds.median(0, Double::doubleValue));
        if (sides.size() == 1) {
            return ours;
        }
        Interleaved.Ratio ratio = rounds.ratioTo(1, Double::doubleValue);
        return String.format(
                Locale.ROOT,
                "%s | %.2f s | %s | %.2f, %s",
                ours,
                rounds.median(1, Double::doubleValue),
                ratio,
                start.target(),
                ratio.verdictAtMost(start.target()));
    }

    private record Installation(String command, Path home) {
        /** Until the process ends, or the window says that it is usable. */
        double seconds(String answer, List<String> arguments) throws IOException, InterruptedException {
            ProcessBuilder builder = new ProcessBuilder(command).directory(home.toFile());
            builder.redirectErrorStream(true).command().addAll(arguments);
            builder.environment()
                    .putAll(Map.of(
                            "DRIVEBENCH_HOME", home.toString(),
                            "DRIVEBENCH_CATALOG", "",
                            "DRIVEBENCH_EXIT_WHEN_READY", "1"));
            long start = System.nanoTime();
            long ready = Long.MAX_VALUE;
            Process process = builder.start();
            StringBuilder printed = new StringBuilder();
            try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
                for (String line = output.readLine(); line != null; line = output.readLine()) {
                    if (line.equals(WINDOW_READY)) {
                        ready = System.nanoTime() - start;
                    }
                    printed.append(line).append('\n');
                }
            }
            int code = process.waitFor();
            long nanos = Math.min(ready, System.nanoTime() - start);
            if (code != 0 || printed.indexOf(answer) < 0) {
                throw new IllegalStateException(builder.command() + " ended with " + code + " after:\n" + printed);
            }
            return nanos / 1e9;
        }
    }
}
