package io.drivebench.run;

import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.catalog.Catalog;
import io.drivebench.model.Measurement;
import io.drivebench.model.Plan;
import io.drivebench.model.Run;
import io.drivebench.model.RunStatus;
import io.drivebench.model.RunSummary;
import io.drivebench.plan.PlanFile;
import io.drivebench.testing.Wait;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** kill -9 at fifty random moments: half to the application, half to its worker. */
@Timeout(900)
class KillTest extends OnRealMounts {
    private static final int KILLS_EACH = 25;

    private final Random random = new Random(4);

    /** Files of different sizes, so that workers start and end all the time. */
    private static Plan plan(int tests) {
        return Rig.plan(
                3,
                IntStream.range(0, tests)
                        .mapToObj(test -> "io:pattern=rand-write,seconds=0.05,ramp=0,size=" + (8 + test / 2 % 2)
                                + "m,block=" + 4 * (test + 1) + "k")
                        .toArray(String[]::new));
    }

    private static List<Double> allTrials(Run run) {
        return run.measurements().stream()
                .flatMap(test -> Rig.trials(test).stream())
                .toList();
    }

    @Test
    void theApplicationCanBeKilledAtAnyMoment() throws Exception {
        Path folder = tmpfs("64m");
        Path planFile = temporary.resolve("plan.json");
        PlanFile.write(plan(40), planFile);
        List<Double> kept = List.of();
        for (int kill = 0; kill < KILLS_EACH; kill++) {
            List<String> leftBehind = Rig.scratchIn(folder);
            String said;
            try (Application application = rig.catalog.list().isEmpty()
                    ? Application.start(rig.home, List.of(), "run", folder.toString(), "--plan", planFile.toString())
                    : Application.start(rig.home, List.of(), "run", "--resume", "1")) {
                application.untilItSays("About ");
                assertThat(Rig.scratchIn(folder)).noneMatch(leftBehind::contains);
                // Counted from an event, so that the kills fall into every stage on a slow machine too.
                int before = kept.size();
                switch (kill % 3) {
                    case 0 ->
                        Wait.until(
                                "a scratch folder is made",
                                () -> !Rig.scratchIn(folder).isEmpty());
                    case 1 ->
                        Wait.until(
                                "a trial is saved",
                                () -> !rig.catalog.list().isEmpty()
                                        && allTrials(rig.catalog.load(1)).size() > before);
                    default -> {}
                }
                Thread.sleep(random.nextInt(1 << random.nextInt(10)));
                application.process.destroyForcibly().waitFor();

                Wait.until("no process is left", () -> !application.anyProcessLeft());

                said = application.messages();
            }
            try (Catalog reopened = Catalog.open(rig.catalogFile)) {
                reopened.check();
                for (RunSummary summary : reopened.list()) {
                    Run run = reopened.load(summary.id());
                    assertThat(run.status()).isEqualTo(RunStatus.INTERRUPTED);
                    assertThat(allTrials(run).subList(0, kept.size())).isEqualTo(kept);
                    kept = allTrials(run);
                    assertThat(run.measurements())
                            .filteredOn(test -> test.status() == Measurement.Status.COMPLETE)
                            .map(test -> test.results().get(0).description())
                            .containsAll(Pattern.compile("Random write, (.+?): [\\d,.]+ MB/s")
                                    .matcher(said)
                                    .results()
                                    .map(line -> line.group(1))
                                    .toList());
                }
            }
        }

        rig.run(new RunRequest.Extend(1, null, plan(1)));
        assertThat(allTrials(rig.catalog.load(1))).containsAll(kept);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theWorkerCanBeKilledAtAnyMoment() throws Exception {
        Path folder = tmpfs("64m");
        List<ProcessHandle> strangers = workers(ProcessHandle.current());
        Supplier<List<ProcessHandle>> ours = () -> workers(ProcessHandle.current()).stream()
                .filter(worker -> !strangers.contains(worker))
                .toList();
        RunHandle handle = rig.start(RunRequest.in(
                folder,
                Rig.plan(
                        5000,
                        Collections.nCopies(KILLS_EACH, "io:size=8m,seconds=0.05,ramp=0")
                                .toArray(String[]::new))));
        for (int kill = 1; kill <= KILLS_EACH; kill++) {
            Wait.until("a worker runs", () -> !ours.get().isEmpty());
            Thread.sleep(random.nextInt(900));
            assertThat(ours.get()).singleElement().matches(ProcessHandle::destroyForcibly, "is killed");
            int kills = kill;
            Wait.until(
                    "test " + kill + " has failed",
                    () -> rig.updates.stream()
                                    .filter(test -> test.status() == Measurement.Status.FAILED)
                                    .count()
                            == kills);
        }
        Run run = Rig.ended(handle);

        rig.catalog.check();
        assertThat(rig.catalog.load(run.id())).isEqualTo(run);
        assertThat(run.status()).isEqualTo(RunStatus.INTERRUPTED);
        assertThat(run.measurements())
                .hasSize(KILLS_EACH)
                .allSatisfy(test -> assertThat(test.error()).contains("killed"));
        assertThat(allTrials(run))
                .containsAll(rig.updates.stream()
                        .flatMap(test -> Rig.trials(test).stream())
                        .toList());
        assertThat(ours.get()).isEmpty();
        assertThat(folder).isEmptyDirectory();
        assertThat(rig.runner()
                        .preflight(new RunRequest.Resume(run.id(), null))
                        .plan()
                        .tests())
                .hasSize(KILLS_EACH);
    }
}
