package io.drivebench.cli;

import io.drivebench.model.Pacing;
import io.drivebench.model.Plan;
import io.drivebench.model.Rating;
import io.drivebench.model.Requirement;
import io.drivebench.model.Run;
import io.drivebench.model.TestSpec;
import io.drivebench.model.TrialPolicy;
import io.drivebench.plan.PlanFile;
import io.drivebench.plan.Presets;
import io.drivebench.plan.Ranges;
import io.drivebench.plan.Repeat;
import io.drivebench.plan.SavedPlans;
import io.drivebench.run.Runner;
import io.drivebench.services.Services;
import io.drivebench.support.DrivebenchException;
import io.drivebench.support.Items;
import io.drivebench.support.UsageException;
import io.drivebench.workload.Workloads;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code run} that say which tests to run, and how. */
final class PlanFlags {
    private static final List<String> RATED = List.of("seq-read", "seq-write", "rand-read", "rand-write");

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description = "A built-in plan; \"drivebench presets\" lists them. Default: quick. May be repeated,"
                    + " and combined: --plan runs first, then the presets, then each --test.")
    List<String> presets = new ArrayList<>();

    @Option(
            names = "--plan",
            paramLabel = "FILE",
            description = "A plan file, a fio job file, or the name of a saved plan.")
    @Nullable
    String planFile;

    @Option(
            names = "--test",
            paramLabel = "ID[:KEY=VALUE,...]",
            description =
                    "One test, such as io:pattern=rand-read,block=4k,depth=32; may be repeated."
                            + " A range makes it a sweep: depth=1..256 doubles from 1 to 256, and depth=1+8+32 lists the values.")
    List<String> tests = new ArrayList<>();

    @Option(
            names = "--like",
            paramLabel = "RUN",
            description = "The tests of a run in the catalogue; with --into, those that it lacks. May be repeated.")
    List<String> like = new ArrayList<>();

    @Option(names = "--trials", paramLabel = "N", description = "A fixed number of trials for each test.")
    @Nullable
    Integer trials;

    @Option(names = "--steady-state", description = "Precondition, then run rounds until the SNIA rule holds.")
    boolean steadyState;

    @Option(names = "--rest", paramLabel = "SECONDS", description = "Wait between tests.")
    @Nullable
    Integer rest;

    @Option(
            names = "--cool-to",
            paramLabel = "CELSIUS",
            description = "Between tests, wait until the drive is this cool.")
    @Nullable
    Double coolTo;

    @Option(
            names = "--pause-at",
            paramLabel = "CELSIUS",
            description = "Safety limit: pause while the drive is this hot.")
    @Nullable
    Double pauseAt;

    @Option(
            names = "--rated",
            paramLabel = "KEY=VALUE",
            split = ",",
            description =
                    "The figures on the box, for the preset box-check: seq-read and seq-write in MB/s, rand-read and rand-write in IOPS.")
    Map<String, Double> rated = new LinkedHashMap<>();

    @Option(
            names = "--require",
            paramLabel = "[TEST:]METRIC<OP>VALUE",
            description =
                    "Exit with 3 unless this is surely met, such as \"latency-p99<10ms\" or \"2:iops>=1500\"; may be repeated."
                            + " TEST counts the tests in the order given, a range as one.")
    List<String> required = new ArrayList<>();

    boolean namesTests() {
        return namesOwnTests() || !like.isEmpty();
    }

    boolean any() {
        return namesTests()
                || trials != null
                || steadyState
                || rest != null
                || coolTo != null
                || pauseAt != null
                || !required.isEmpty()
                || !rated.isEmpty();
    }

    /** The plan that the flags ask for; {@code into} is the run that is to take it. */
    Plan plan(DrivebenchCommand root, @Nullable Run into) {
        checkRanges();
        List<Plan> parts = new ArrayList<>();
        if (namesOwnTests() || like.isEmpty()) {
            parts.add(named(root.services(), root.terminal()::say));
        }
        for (String name : like) {
            Runner runner = root.services().runner();
            Repeat repeat = into == null ? runner.like(root.run(name)) : runner.lacking(into, List.of(root.run(name)));
            repeat.leftOut()
                    .forEach(test -> root.terminal().say("Left out, since no workload here measures it: " + test));
            parts.add(repeat.plan());
        }
        Plan plan = parts.size() == 1
                ? parts.get(0)
                : parts.get(0)
                        .rearranged(parts.stream()
                                .flatMap(part -> part.tests().stream())
                                .distinct()
                                .toList());
        if (plan.tests().isEmpty()) {
            throw new DrivebenchException(
                    into == null
                            ? "None of those tests can be run by Drivebench."
                            : "\"" + into.name() + "\" lacks no test that Drivebench can run.",
                    "Choose tests with --preset, --plan or --test.");
        }
        for (Plan part : parts.subList(1, parts.size())) {
            plan = plan.alsoAsking(part.rearranged(plan.tests()));
        }
        plan = plan.alsoAsking(
                plan.withRequirements(required.stream().map(Requirement::parse).toList()));
        plan = Ranges.expand(plan, root.services().workloads());
        return adjust(
                like.isEmpty() || parts.size() == 1
                        ? plan
                        : plan.rearranged(plan.tests().stream().distinct().toList()));
    }

    private boolean namesOwnTests() {
        return planFile != null || !presets.isEmpty() || !tests.isEmpty();
    }

    /** The tests as they are written, ranges and all. */
    private Plan named(Services services, Consumer<String> notes) {
        List<Plan> builtIn = new ArrayList<>(Items.map(presets, Presets::plan));
        if (!tests.isEmpty()) {
            builtIn.add(new Plan(Presets.CUSTOM_NAME, Items.map(tests, TestSpec::parse), TrialPolicy.ADAPTIVE));
        }
        if (!namesOwnTests()) {
            builtIn.add(Presets.plan(rated.isEmpty() ? Presets.QUICK : Presets.BOX_CHECK));
        }
        builtIn.replaceAll(plan ->
                services.settings().current().trials().map(plan::withTrials).orElse(plan));
        List<Plan> parts =
                Items.concat(planFile == null ? List.of() : List.of(read(planFile, services, notes)), builtIn);
        Plan plan = parts.get(0);
        for (Plan part : parts.subList(1, parts.size())) {
            Plan longer = plan.followedBy(part);
            plan = repeatsNothing(plan, services.workloads()) ? longer.withTrials(part.trials()) : longer;
        }
        return parts.size() == 1 ? plan : plan.edited();
    }

    /** The single trial of a sustained write is no reason to give the tests after it only one. */
    private static boolean repeatsNothing(Plan plan, Workloads workloads) {
        return plan.tests().stream()
                .allMatch(test -> Ranges.points(test, workloads).stream()
                        .allMatch(point -> workloads.get(test.workload()).maxTrials(point) == 1));
    }

    private static Plan read(String fileOrName, Services services, Consumer<String> notes) {
        Path file = Path.of(fileOrName);
        return new SavedPlans(services.folders().plans())
                .all().stream()
                        .filter(saved -> !Files.exists(file) && saved.name().equals(fileOrName))
                        .findFirst()
                        .orElseGet(() -> PlanFile.read(file, notes));
    }

    private Plan adjust(Plan plan) {
        TrialPolicy policy = trials == null ? plan.trials() : TrialPolicy.fixed(trials);
        Pacing pacing = plan.pacing();
        return plan.withTrials(policy.withSteadyState(steadyState || policy.steadyState()))
                .withPacing(new Pacing(
                        rest != null ? rest : pacing.restSeconds(),
                        coolTo != null ? coolTo : pacing.coolToCelsius(),
                        pauseAt != null ? pauseAt : pacing.pauseAtCelsius()))
                .withRating(
                        rated.isEmpty()
                                ? plan.rating()
                                : new Rating(
                                        rated.get(RATED.get(0)),
                                        rated.get(RATED.get(1)),
                                        rated.get(RATED.get(2)),
                                        rated.get(RATED.get(3))));
    }

    private void checkRanges() {
        within("--trials", trials, 1, TrialPolicy.MOST_TRIALS);
        within("--rest", rest, 0, Pacing.MOST_REST_SECONDS);
        within("--cool-to", coolTo, Pacing.LEAST_CELSIUS, Pacing.MOST_CELSIUS);
        within("--pause-at", pauseAt, Pacing.LEAST_CELSIUS, Pacing.MOST_CELSIUS);
        if (steadyState && trials != null) {
            throw new UsageException("--steady-state sets the number of trials itself.", "Leave out --trials.");
        }
        rated.forEach((key, value) -> {
            if (!RATED.contains(key)) {
                throw new UsageException(
                        "--rated has no figure called \"" + key + "\".",
                        "Use " + String.join(", ", RATED) + ", with no commas in the numbers.");
            }
            within("--rated " + key, value, 1, Integer.MAX_VALUE);
        });
    }

    private static void within(String flag, @Nullable Number value, long min, long max) {
        if (value != null && !(value.doubleValue() >= (double) min && value.doubleValue() <= (double) max)) {
            throw new UsageException(
                    value + " is not a value for " + flag + ".", "Use a number from " + min + " to " + max + ".");
        }
    }
}
