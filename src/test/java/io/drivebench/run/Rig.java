package io.drivebench.run;

import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.answer.Changes;
import io.drivebench.catalog.Catalog;
import io.drivebench.model.CapacityCheck;
import io.drivebench.model.Measurement;
import io.drivebench.model.Plan;
import io.drivebench.model.Run;
import io.drivebench.model.Score;
import io.drivebench.model.TestSpec;
import io.drivebench.model.TrialPolicy;
import io.drivebench.model.Warning;
import io.drivebench.run.monitor.Sample;
import io.drivebench.run.scratch.DriveLocks;
import io.drivebench.run.scratch.Scratch;
import io.drivebench.run.scratch.ScratchJournal;
import io.drivebench.settings.Settings;
import io.drivebench.support.DrivebenchException;
import io.drivebench.system.SystemRoot;
import io.drivebench.system.description.SystemProbe;
import io.drivebench.system.drives.Drives;
import io.drivebench.testing.Wait;
import io.drivebench.workload.Workload;
import io.drivebench.workload.Workloads;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A runner with a real catalogue in a temporary folder, which records what its listener is told. */
public final class Rig implements RunListener, AutoCloseable {

    public final Path home;
    public final Catalog catalog;
    final Path catalogFile;
    public final Scripted scripted = new Scripted();
    final List<Sample> samples = new CopyOnWriteArrayList<>();
    final List<RunProgress> progress = new CopyOnWriteArrayList<>();
    final List<Measurement> updates = new CopyOnWriteArrayList<>();
    final List<DrivebenchException> troubles = new CopyOnWriteArrayList<>();
    final List<Double> heatPauses = new CopyOnWriteArrayList<>();
    volatile Consumer<CapacityCheck> onCapacity = check -> {};
    Settings settings = new Settings(Map.of());
    public Duration hangLimit = Runner.HANG_LIMIT;
    Supplier<Instant> wallClock = Instant::now;

    private final SystemRoot root;
    private final List<RunHandle> handles = new ArrayList<>();

    Rig(Path home, SystemRoot root) {
        this(home, root, home.resolve("catalog.db"));
    }

    Rig(Path home, SystemRoot root, Path catalogFile) {
        this.home = home;
        this.root = root;
        this.catalogFile = catalogFile;
        this.catalog = Catalog.open(catalogFile);
    }

    public static Plan plan(int trials, String... tests) {
        return new Plan("Test", Stream.of(tests).map(TestSpec::parse).toList(), TrialPolicy.fixed(trials));
    }

    public static List<String> codes(Measurement measurement) {
        return measurement.warnings().stream().map(Warning::code).toList();
    }

    public static List<Measurement.Status> statuses(Run run) {
        return run.measurements().stream().map(Measurement::status).toList();
    }

    static List<Double> trials(Measurement measurement) {
        Score score = measurement.results().get(0).score();
        return score == null ? List.of() : score.trials();
    }

    public static List<String> scratchIn(Path folder) {
        return Stream.of(folder.toFile().list())
                .filter(name -> name.startsWith(Scratch.PREFIX))
                .toList();
    }

    public Runner runner() {
        List<Workload> all = new ArrayList<>(Workloads.builtIn().all());
        all.add(scripted);
        return new Runner(new RunEnvironment(
                new Workloads(all),
                () -> catalog,
                () -> settings,
                root,
                new SystemProbe(root),
                new ScratchJournal(home.resolve("scratch-folders"), new Drives(root)),
                new DriveLocks(home.resolve("locks")),
                hangLimit,
                () -> wallClock.get(),
                (run, history) -> Changes.of(run, history, new Workloads(all))));
    }

    public RunHandle start(RunRequest... queue) {
        progress.clear();
        RunHandle handle = runner().start(List.of(queue), this);
        handles.add(handle);
        return handle;
    }

    Run run(RunRequest request) throws InterruptedException {
        return ended(start(request));
    }

    public Run run(Path folder, Plan plan) throws InterruptedException {
        return run(RunRequest.in(folder, plan));
    }

    public Measurement measure(Path folder, int trials, String test) throws InterruptedException {
        Measurement measurement = run(folder, plan(trials, test)).measurements().get(0);
        assertThat(measurement.error()).isNull();
        return measurement;
    }

    Run resume(Run run) throws InterruptedException {
        return run(new RunRequest.Resume(run.id(), null));
    }

    public static Run ended(RunHandle handle) throws InterruptedException {
        return handle.await().get(0).run();
    }

    /** Until that trial of that test, both from 1, has been sampled. */
    public void untilMeasuring(int test, int trial) throws InterruptedException {
        Wait.until(
                "test " + test + " is in trial " + trial,
                () -> progress.stream()
                                .filter(now -> now.test() == test && now.trial() == trial)
                                .count()
                        > 1);
    }

    @Override
    public void sample(Sample sample) {
        samples.add(sample);
    }

    @Override
    public void progress(RunProgress now) {
        progress.add(now);
    }

    @Override
    public void measurementUpdated(int index, Measurement measurement) {
        updates.add(measurement);
    }

    @Override
    public void capacity(CapacityCheck check) {
        onCapacity.accept(check);
    }

    @Override
    public void pausedForHeat(double celsius, double limit) {
        heatPauses.add(celsius);
    }

    @Override
    public void catalogTrouble(DrivebenchException why) {
        troubles.add(why);
    }

    @Override
    public void refused(RunRequest request, DrivebenchException why) {
        troubles.add(why);
    }

    @Override
    public void close() throws InterruptedException {
        for (RunHandle handle : handles) {
            handle.stop();
            try {
                handle.await();
            } catch (DrivebenchException refused) {
                // Its test has dealt with that.
            }
        }
        catalog.close();
    }
}
