package io.drivebench.benchmark;

import io.drivebench.benchmark.EngineRivals.Round;
import io.drivebench.benchmark.Interleaved.Ratio;
import io.drivebench.benchmark.Interleaved.Rounds;
import io.drivebench.engine.NullLoop;
import io.drivebench.model.TestSpec;
import io.drivebench.plan.Presets;
import io.drivebench.support.Quantities;
import io.drivebench.workload.Choices;
import io.drivebench.workload.Trial;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * The I/O engine beside fio: {@code ./benchmark engine [--folder FOLDER] [--rounds N] [CASE...]}. A case is chosen by
 * the beginning of its name, such as {@code direct}, {@code direct-aio} or {@code ceiling}.
 */
public final class EngineBenchmark {
    private static final double SHORT_ROUND = 0.4;
    private static final double LONG_ROUND = 1;
    private static final List<List<String>> PLAIN_FIO = List.of(List.of());
    private static final String DEEP_READ = "io:pattern=rand-read,block=4k,depth=32";

    private final EngineRivals rivals;
    private final int rounds;

    private interface Case {
        void run(String name) throws Exception;
    }

    private EngineBenchmark(EngineRivals rivals, int rounds) {
        this.rivals = rivals;
        this.rounds = rounds;
    }

    public static void main(String[] arguments) throws Exception {
        List<String> wanted = new ArrayList<>(List.of(arguments));
        Path folder = Path.of(take(wanted, "--folder", "target"));
        int rounds = Integer.parseInt(take(wanted, "--rounds", String.valueOf(Interleaved.ROUNDS)));
        try (EngineRivals rivals = new EngineRivals(folder)) {
            Map<String, Case> cases = new EngineBenchmark(rivals, rounds).cases();
            List<String> chosen = cases.keySet().stream()
                    .filter(name -> wanted.isEmpty() || wanted.stream().anyMatch(name::startsWith))
                    .toList();
            if (chosen.isEmpty()) {
                System.err.println("No such case. The cases are " + String.join(", ", cases.keySet()) + ".");
                return;
            }
            System.out.println("| case | Drivebench | fio | median ratio (95% interval) | target | verdict |");
            System.out.println("| --- | ---: | ---: | ---: | --- | --- |");
            for (String name : chosen) {
                cases.get(name).run(name);
            }
        }
    }

    private static String take(List<String> arguments, String option, String otherwise) {
        int at = arguments.indexOf(option);
        if (at < 0) {
            return otherwise;
        }
        arguments.remove(at);
        return arguments.remove(at);
    }

    private Map<String, Case> cases() {
        Map<String, Case> cases = new LinkedHashMap<>();
        for (String engine : List.of("io_uring", "aio", "sync")) {
            for (String way : List.of("read", "write")) {
                for (String shape : List.of("rand,4k,1", "rand,4k,32", "seq,1m,8", "seq,2m,8")) {
                    String[] parts = shape.split(",", -1);
                    TestSpec test = TestSpec.parse("io:engine=" + engine + ",pattern=" + parts[0] + "-" + way
                            + ",block=" + parts[1] + ",depth=" + parts[2]);
                    // sync ignores depth, so its two random cases are one.
                    test = engine.equals("sync") ? test.with("depth", "1") : test;
                    cases.put(caseName("direct-" + engine, test), score(test));
                }
            }
        }
        cases.put("cpu", this::cpu);
        cases.put("ceiling", this::ceiling);
        cases.put("null", this::nullEngine);
        List<TestSpec> quick = Presets.plan(Presets.QUICK).tests();
        quick.forEach(test ->
                cases.put(caseName("quick", rivals.choices(test, 1).spec()), score(test)));
        quick.stream()
                .filter(test -> test.options().containsKey("cap"))
                .forEach(test -> cases.put(caseName("cap", test), name -> cap(name, test)));
        cases.put("memory", this::memory);
        return cases;
    }

    private static String caseName(String prefix, TestSpec test) {
        Map<String, String> options = test.options();
        return prefix + "-" + options.get("pattern") + "-" + options.get("block") + "-q" + options.get("depth");
    }

    private Case score(TestSpec test) {
        return name -> {
            Choices choices = rivals.choices(test, SHORT_ROUND);
            boolean alsoHugePages = name.startsWith("quick-seq");
            Rounds<Round> race = rivals.race(
                    choices, rounds, alsoHugePages ? List.of(List.of(), EngineRivals.HUGE_PAGES) : PLAIN_FIO);
            rate(name, race, 1, choices, 0.97);
            if (alsoHugePages) {
                rate(name + ", fio in huge pages", race, 2, choices, 0.97);
            }
            if (name.startsWith("direct") && choices.count("depth") > 1) {
                depth(name, race, choices.count("depth"));
            }
        };
    }

    private static void rate(String name, Rounds<Round> race, int side, Choices choices, double target) {
        boolean large = choices.size("block") >= Quantities.MIB;
        double scale = large ? choices.size("block") / Quantities.MB : 1;
        String unit = large ? " MB/s" : " IOPS";
        Ratio ratio = race.ratioTo(side, Round::iops);
        row(
                name,
                figure(race.median(0, Round::iops) * scale, unit),
                figure(race.median(side, Round::iops) * scale, unit),
                ratio.toString(),
                target + " or more",
                ratio.verdictAtLeast(target));
    }

    /** The reported latency includes the wait to be submitted, so that would give the depth asked for in any case. */
    private static void depth(String name, Rounds<Round> race, int asked) {
        double[] achieved =
                race.sides().get(0).stream().mapToDouble(Round::submittedDepth).toArray();
        Ratio share = against(achieved, asked);
        row(
                name + ", achieved depth",
                figure(Interleaved.median(achieved), " (device " + figure(race.median(0, Round::deviceDepth), ")")),
                figure(
                        race.median(1, Round::submittedDepth),
                        " (device " + figure(race.median(1, Round::deviceDepth), ")")),
                share + " of " + asked,
                "0.9 or more",
                share.verdictAtLeast(0.9));
    }

    private void cpu(String name) throws Exception {
        Choices choices = rivals.choices(TestSpec.parse(DEEP_READ), LONG_ROUND);
        Rounds<Round> race = rivals.race(choices, rounds, PLAIN_FIO);
        Ratio ratio = race.ratioTo(1, Round::cpuMicrosPerIo);
        row(
                name + " per I/O",
                figure(race.median(0, Round::cpuMicrosPerIo), " µs"),
                figure(race.median(1, Round::cpuMicrosPerIo), " µs"),
                ratio.toString(),
                "0.5 or less",
                ratio.verdictAtMost(0.5));
        rate(name + ", score meanwhile", race, 1, choices, 0.97);
    }

    private void ceiling(String name) throws Exception {
        Choices choices = rivals.choices(TestSpec.parse(DEEP_READ + ",direct=false,warm=true"), SHORT_ROUND);
        Rounds<Round> race = rivals.race(choices, rounds, List.of(List.of(), EngineRivals.TUNED));
        rate(name, race, 1, choices, 1.8);
        rate(name + ", tuned fio", race, 2, choices, 1.45);
    }

    /** The second column is the same test without its cap. Scatter is the mean distance of a trial from the next. */
    private void cap(String name, TestSpec capped) throws Exception {
        Rounds<Trial> race = rivals.alone(List.of(capped, capped.with("cap", "0")), rounds);
        ToDoubleFunction<Trial> iops = trial -> trial.values().get("iops");
        Ratio score = race.ratioTo(1, iops);
        row(
                name + ", trial",
                figure(race.median(0, Trial::seconds), " s"),
                figure(race.median(1, Trial::seconds), " s uncapped"),
                "score " + score,
                "",
                "");
        double[] ours = steps(race.sides().get(0), iops);
        double[] uncapped = steps(race.sides().get(1), iops);
        Ratio scatter = Ratio.of(ours, uncapped);
        row(
                name + ", scatter",
                figure(100 * StatUtils.mean(ours), "%"),
                figure(100 * StatUtils.mean(uncapped), "% uncapped"),
                scatter.toString(),
                "1 or less",
                scatter.verdictAtMost(1));
    }

    private static double[] steps(List<Trial> trials, ToDoubleFunction<Trial> figure) {
        return IntStream.range(1, trials.size())
                .mapToDouble(at -> Math.abs(
                        Math.log(figure.applyAsDouble(trials.get(at)) / figure.applyAsDouble(trials.get(at - 1)))))
                .toArray();
    }

    private void nullEngine(String name) throws Exception {
        for (int depth : List.of(1, 32)) {
            try (NullLoop loop = new NullLoop(depth, 100)) {
                for (int warmUp = 0; warmUp < 5; warmUp++) {
                    loop.run(1_000_000);
                }
                double[] millions = new double[rounds];
                long allocated = 0;
                for (int round = 0; round < rounds; round++) {
                    NullLoop.Lap lap = loop.run(3_000_000);
                    millions[round] = lap.operations() / lap.seconds() / 1e6;
                    allocated += lap.allocatedBytes();
                }
                Ratio ratio = against(millions, 10);
                row(
                        name + ", depth " + depth,
                        figure(Interleaved.median(millions), " million/s, " + allocated + " B allocated"),
                        "",
                        ratio + " of the target",
                        "10 million/s, no allocation",
                        allocated > 0 ? "MISSED" : ratio.verdictAtLeast(1));
            }
        }
    }

    private void memory(String name) throws Exception {
        Choices choices = rivals.choices(TestSpec.parse(DEEP_READ + ",jobs=64"), LONG_ROUND);
        long buffers = choices.size("block") * choices.count("depth") * choices.count("jobs");
        double megabytes = (rivals.workerPeakBytes(choices) - buffers) / Quantities.MB;
        row(
                name + ", peak beyond the buffers of 64 jobs",
                figure(megabytes, " MB"),
                "",
                "",
                "under 100 MB",
                megabytes < 100 ? "met" : "MISSED");
    }

    private static Ratio against(double[] figures, double yardstick) {
        return Ratio.of(figures, Arrays.stream(figures).map(figure -> yardstick).toArray());
    }

    private static String figure(double value, String unit) {
        return Quantities.figure(value) + unit;
    }

    private static void row(String... cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }
}
