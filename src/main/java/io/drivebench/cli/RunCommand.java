package io.drivebench.cli;

import io.drivebench.model.Plan;
import io.drivebench.model.Run;
import io.drivebench.model.RunSummary;
import io.drivebench.model.Target;
import io.drivebench.plan.PlanFile;
import io.drivebench.run.Batch;
import io.drivebench.run.Preflight;
import io.drivebench.run.RunHandle;
import io.drivebench.run.RunNotice;
import io.drivebench.run.RunOutcome;
import io.drivebench.run.RunRequest;
import io.drivebench.run.Runner;
import io.drivebench.support.DrivebenchException;
import io.drivebench.support.Items;
import io.drivebench.support.ShellWords;
import io.drivebench.support.UsageException;
import io.drivebench.system.drives.DriveEntry;
import io.drivebench.wording.RunWording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description =
                "Test the drive that holds a folder, and keep the run in the catalogue. Ctrl-C stops it and keeps the finished trials.")
final class RunCommand extends Subcommand {
    @Parameters(
            paramLabel = "FOLDER",
            description = "Where the scratch folder goes. Several are tested one after another, or --head-to-head.")
    List<Path> folders = new ArrayList<>();

    @Option(
            names = "--all",
            description = "In place of FOLDER: every drive that \"drivebench drives\" has a folder for.")
    boolean all;

    @Mixin
    PlanFlags planFlags = new PlanFlags();

    @Mixin
    HeadToHeadFlags headToHead = new HeadToHeadFlags();

    @Option(
            names = "--name",
            paramLabel = "TEXT",
            description = "The run's name. Default: the drive's model and capacity.")
    @Nullable
    String name;

    @Mixin
    TagFlag tags = new TagFlag();

    @Option(names = "--into", paramLabel = "RUN", description = "Add the results to this run.")
    @Nullable
    String into;

    @Option(
            names = "--redo",
            paramLabel = "NUMBER",
            description = "With --into: measure one of its tests again; \"drivebench show RUN\" numbers them.")
    @Nullable
    Integer redo;

    @Option(names = "--resume", paramLabel = "RUN", description = "Go on with a run that was stopped or interrupted.")
    @Nullable
    String resume;

    @Option(names = "--dry-run", description = "Check the plan and show what it takes, without running it.")
    boolean dryRun;

    @Option(
            names = "--save-plan",
            paramLabel = "FILE",
            description = "Write the plan as JSON, or as a fio job file if FILE ends in .fio, without running it.")
    @Nullable
    Path savePlan;

    @Mixin
    Consent consent = new Consent();

    @Option(names = "--json", description = "Print the results as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (savePlan != null) {
            PlanFile.write(planFlags.plan(root(), null), savePlan).forEach(terminal()::say);
            terminal().say("Wrote " + savePlan);
            return ExitCode.DONE;
        }
        require(
                !all || (folders.isEmpty() && resume == null && into == null),
                "--all makes a new run on every drive.",
                "Leave out --all, or the folders, --into and --resume.");
        headToHead.check(resume == null && into == null, planFlags.trials != null || planFlags.steadyState);
        List<RunRequest.Fresh> fresh = resume == null && into == null ? fresh() : List.of();
        List<RunRequest> queue = resume != null
                ? List.of(resumed(resume))
                : into != null ? List.of(added(root().run(into))) : List.copyOf(fresh);
        Runner runner = services().runner();
        runner.recover();
        Batch batch = headToHead.wanted ? headToHead.of(fresh, runner) : runner.batch(queue);
        List<Preflight> checked = runner.preflight(batch);
        checked.forEach(this::announce);
        Optional.ofNullable(batch.pairing()).map(RunWording::headToHead).ifPresent(terminal()::say);
        if (dryRun) {
            return json ? printJson(checked.stream().map(Preflight::estimate).toList()) : ExitCode.DONE;
        }
        consent.ask(checked, terminal(), services().workloads());
        if (tags.given()) {
            batch.requests().forEach(this::tag);
        }
        CompletableFuture<RunHandle> started = new CompletableFuture<>();
        long mostBytes = consent.mostBytes(checked, terminal());
        List<ProgressPrinter> progress = checked.stream()
                .map(ready -> new ProgressPrinter(
                        terminal(),
                        services().workloads(),
                        batch.pairing() == null ? "" : ready.name() + ": ",
                        new WriteBudget(services().workloads(), mostBytes),
                        () -> started.join().stop()))
                .toList();
        try (Interruption interruption = new Interruption()) {
            RunHandle handle = runner.start(batch, progress, runs -> {});
            started.complete(handle);
            interruption.stops(handle);
            List<RunOutcome> outcomes;
            try {
                outcomes = handle.await();
            } catch (DrivebenchException alreadyTold) {
                return alreadyTold instanceof UsageException ? ExitCode.USAGE : ExitCode.FAILED;
            }
            return new RunResults(root(), json)
                    .report(outcomes, progress.stream().anyMatch(ProgressPrinter::sawFailure));
        }
    }

    private List<RunRequest.Fresh> fresh() {
        require(
                all || !folders.isEmpty(),
                "The folder to test is missing.",
                "Write \"drivebench run FOLDER\"; \"drivebench drives\" gives one for each drive.");
        require(redo == null, "--redo needs the run.", "Write --into RUN --redo NUMBER.");
        Plan plan = planFlags.plan(root(), null);
        List<RunRequest.Fresh> requests = all
                ? Items.map(everyDrive(), target -> RunRequest.on(target, plan))
                : Items.map(folders, folder -> RunRequest.in(folder, plan));
        return Items.map(requests, request -> request.named(name).tagged(tags.appliedTo(List.of())));
    }

    /** Drives that share a volume, as those of a RAID do, are tested once. */
    private List<Target> everyDrive() {
        Map<String, Target> targets = new LinkedHashMap<>();
        for (DriveEntry entry : services().drives().list()) {
            Target target = entry.target();
            if (target == null) {
                terminal().say("Not testing " + entry.drive().label() + ": " + entry.reason());
            } else {
                targets.putIfAbsent(target.driveId(), target);
            }
        }
        if (targets.isEmpty()) {
            throw new DrivebenchException(
                    "No drive can be tested.", "\"drivebench run FOLDER\" tests whatever holds a folder.");
        }
        return List.copyOf(targets.values());
    }

    /** A new run gets its tags from its request. */
    private void tag(RunRequest request) {
        if (request instanceof RunRequest.OfRun existing) {
            RunSummary run = root().summary(String.valueOf(existing.runId()));
            services().catalog().annotate(run.id(), run.notes(), tags.appliedTo(run.tags()), run.cost());
        }
    }

    private RunRequest resumed(String run) {
        require(
                !planFlags.any() && name == null && into == null && redo == null,
                "--resume goes on with the run's own plan and name.",
                "Leave out the other options.");
        return new RunRequest.Resume(root().runId(run), onlyFolder());
    }

    private RunRequest added(Run run) {
        require(name == null, "--name and --into exclude each other.", "Keep one of them.");
        if (redo != null) {
            require(
                    !planFlags.any(),
                    "--redo repeats the test as it was.",
                    "Leave out the options that choose tests and trials.");
            return new RunRequest.Redo(run.id(), onlyFolder(), ShowCommand.index(root(), run, redo));
        }
        require(
                planFlags.namesTests(),
                "--into needs the tests to add.",
                "Give --preset, --plan or --test; --like RUN for what it lacks beside that run; or --redo NUMBER.");
        return new RunRequest.Extend(run.id(), onlyFolder(), planFlags.plan(root(), run));
    }

    private @Nullable Path onlyFolder() {
        require(
                folders.size() <= 1,
                "An existing run belongs to one drive.",
                "Give one folder on that drive, or none.");
        return folders.isEmpty() ? null : folders.get(0);
    }

    private void announce(Preflight ready) {
        terminal()
                .say(ready.plan().name() + " on " + ready.target().label() + ", in "
                        + ready.target().folder() + " ("
                        + ready.target().volume().fileSystem() + ")");
        if (dryRun) {
            Plan plan = ready.plan();
            for (int index = 0; index < plan.tests().size(); index++) {
                terminal().say("  " + plan.tests().get(index));
                plan.requirementsOn(index + 1).forEach(limit -> terminal().say("    must meet " + limit));
            }
            plan.requirementsOn(null)
                    .forEach(limit -> terminal().say("  --require " + ShellWords.quoted(limit.toString())));
        }
        terminal().say(RunWording.estimate(ready.estimate()));
        ready.notices()
                .forEach(notice -> terminal()
                        .say((RunNotice.endangersData(notice) ? "Warning: " : "Note: ") + RunWording.notice(notice)));
    }
}
