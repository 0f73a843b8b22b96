package io.drivebench.benchmark;

import io.drivebench.benchmark.Interleaved.Ratio;
import io.drivebench.benchmark.Interleaved.Rounds;
import io.drivebench.catalog.Catalog;
import io.drivebench.settings.AppFolders;
import io.drivebench.testing.Commands;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Large imports and the first opening of the Runs screen, beside a checkout of an earlier release. Every turn is a
 * fresh process. Takes that checkout, and optionally the cases: {@code import} or one of its formats, and {@code runs}
 * or one of its two moments: {@code early}, as soon as the window is ready, and {@code settled}.
 */
public final class ReleaseBenchmark {
    private static final int IMPORT_ROUNDS = 6;
    private static final int OPENING_ROUNDS = 9;
    private static final int LISTED_RUNS = 10_000;
    private static final int SETTLED_MILLIS = 3000;
    private static final Path OURS = Path.of("").toAbsolutePath();
    private static final String CLASS_PATH_FILE = "target/benchmark.classpath";
    private static final Pattern SHELL_TIME = Pattern.compile("(\\d+)m([\\d.]+)s");

    @FunctionalInterface
    private interface Turn {
        double measure(Path checkout) throws IOException;
    }

    private final Path release;
    private final Path folder;

    private ReleaseBenchmark(Path release, Path folder) {
        this.release = release;
        this.folder = folder;
    }

    public static void main(String[] arguments) throws Exception {
        List<String> known = Stream.concat(
                        Stream.of("import", "runs", "early", "settled"),
                        Stream.of(ImportFiles.values()).map(ReleaseBenchmark::word))
                .toList();
        List<String> cases = arguments.length > 1 ? Stream.of(arguments).skip(1).toList() : known;
        if (arguments.length == 0 || !known.containsAll(cases)) {
            System.err.println("Usage: ./benchmark release CHECKOUT [" + String.join("|", known) + "]...");
            System.exit(2);
        }
        Path release = Path.of(arguments[0]).toAbsolutePath();
        if (!Files.exists(release.resolve(CLASS_PATH_FILE))) {
            Commands.run(
                    "mvn",
                    "-Bqf",
                    release,
                    "-DskipTests",
                    "package",
                    "dependency:build-classpath",
                    "-Dmdep.outputFile=" + CLASS_PATH_FILE);
        }
        Path folder = Files.createTempDirectory("drivebench-release");
        try {
            new ReleaseBenchmark(release, folder).measure(cases);
        } finally {
            Commands.run("rm", "-r", folder);
        }
    }

    private static String word(ImportFiles format) {
        return format.name().toLowerCase(Locale.ROOT);
    }

    private void measure(List<String> cases) throws Exception {
        System.out.println("| Case | Now | Release | Ratio | Target |\n| --- | ---: | ---: | --- | --- |");
        for (ImportFiles format : ImportFiles.values()) {
            if (cases.contains("import") || cases.contains(word(format))) {
                Path file = folder.resolve(word(format));
                format.write(file);
                String name = format.title + ", " + Math.round((double) Files.size(file) / 1e6) + " MB: processor time";
                row(name, "%.2f s", 0.3, IMPORT_ROUNDS, checkout -> secondsToImport(checkout, file));
            }
        }
        if (cases.contains("runs") || cases.contains("early")) {
            opening(CatalogBenchmark.PAUSE_MILLIS);
        }
        if (cases.contains("runs") || cases.contains("settled")) {
            opening(SETTLED_MILLIS);
        }
    }

    private void opening(int pause) throws Exception {
        Path filled = folder.resolve("catalog-" + pause);
        try (Catalog catalog = Catalog.open(filled)) {
            CatalogBenchmark.fill(catalog, LISTED_RUNS, 1);
        }
        String name = "Opening Runs " + pause + " ms after the window is ready";
        row(name, "%.0f ms", 0.6, OPENING_ROUNDS, checkout -> millisecondsToOpen(checkout, filled, pause));
    }

    private void row(String name, String figure, double target, int count, Turn turn) throws Exception {
        List<Callable<Double>> sides = List.of(() -> turn.measure(OURS), () -> turn.measure(release));
        Rounds<Double> rounds = Interleaved.measure(count, sides);
        Ratio ratio = rounds.ratioTo(1, Double::doubleValue);
        System.out.printf(
                Locale.ROOT,
                "| %s | " + figure + " | " + figure + " | %s | %s: %s |%n",
                name,
                rounds.median(0, Double::doubleValue),
                rounds.median(1, Double::doubleValue),
                ratio,
                target,
                ratio.verdictAtMost(target));
    }

    /** The user and system time of the whole command, into an empty catalogue. */
    private double secondsToImport(Path checkout, Path file) throws IOException {
        Path home = Files.createTempDirectory(folder, "home");
        String output = Commands.run(
                "env",
                "DRIVEBENCH_HOME=" + home,
                "sh",
                "-c",
                "\"$0\" import \"$1\" && times",
                checkout.resolve("drivebench"),
                file);
        Commands.run("rm", "-r", home);
        return SHELL_TIME
                .matcher(lastLine(output))
                .results()
                .mapToDouble(time -> 60 * Double.parseDouble(time.group(1)) + Double.parseDouble(time.group(2)))
                .sum();
    }

    /** The stopwatch is ours on both sides: our test classes come last, and supply only what the checkout lacks. */
    private double millisecondsToOpen(Path checkout, Path filled, int pause) throws IOException {
        Path home = Files.createTempDirectory(folder, "home");
        Path catalog = AppFolders.under(home.resolve("app")).catalog();
        Files.createDirectories(catalog.getParent());
        Files.copy(filled, catalog);
        String classPath = String.join(
                File.pathSeparator,
                checkout.resolve("target/test-classes").toString(),
                checkout.resolve("target/classes").toString(),
                Files.readString(checkout.resolve(CLASS_PATH_FILE)),
                OURS.resolve("target/test-classes").toString());
        List<Object> command = new ArrayList<>(List.of(Path.of(System.getProperty("java.home"), "bin", "java")));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", classPath, FirstOpening.class.getName(), home, LISTED_RUNS, pause));
        return Double.parseDouble(lastLine(Commands.run(command.toArray())));
    }

    private static String lastLine(String output) {
        return output.strip().substring(output.strip().lastIndexOf('\n') + 1);
    }
}
