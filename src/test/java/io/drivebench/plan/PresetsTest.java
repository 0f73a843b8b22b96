package io.drivebench.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.drivebench.model.Drive;
import io.drivebench.model.Plan;
import io.drivebench.model.Target;
import io.drivebench.model.TestSpec;
import io.drivebench.model.TrialPolicy;
import io.drivebench.model.Volume;
import io.drivebench.run.OnFakeDrive;
import io.drivebench.run.schedule.Estimate;
import io.drivebench.run.schedule.Estimator;
import io.drivebench.run.schedule.ScheduledTest;
import io.drivebench.support.Quantities;
import io.drivebench.system.drives.Drives;
import io.drivebench.testing.Prerequisites;
import io.drivebench.workload.ProgramPaths;
import io.drivebench.workload.Workload;
import io.drivebench.workload.Workloads;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PresetsTest extends OnFakeDrive {
    private final Workloads workloads = Workloads.builtIn();

    /** As if every program were installed. */
    private Estimate estimate(String preset) {
        return estimate(Presets.plan(preset), new Drives(machine.root()).describe(folder));
    }

    /** As Windows and macOS describe a drive, which they may also take for a rotating one. */
    private Target withoutLink(String bus) {
        Target known = new Drives(machine.root()).describe(folder);
        Drive drive =
                new Drive("id", "disk0", "Any", null, 1L << 41, bus, Drive.Kind.ROTATING, 512, null, null, Map.of());
        return new Target(known.folder(), known.volume(), List.of(drive));
    }

    private Estimate estimate(Plan plan, Target target) {
        return Estimator.of(
                plan.tests().stream()
                        .map(test -> ScheduledTest.of(workloads, test, plan.trials(), target, ProgramPaths.NONE))
                        .map(step -> new ScheduledTest(
                                step.workload(), step.choices(), step.rule(), step.cost(), null, null, null))
                        .toList(),
                plan.pacing());
    }

    private List<String> chartNames(Plan plan) {
        return plan.tests().stream()
                .map(workloads::choices)
                .map(choices -> {
                    Workload workload = workloads.get(choices.spec().workload());
                    return workload.title(choices) + ": " + workload.description(choices);
                })
                .toList();
    }

    @Test
    void thoseForCardsFitFat32OfAnySize() {
        Workloads workloads = Workloads.builtIn();
        for (long free : List.of(1_900_000_000L, 31_000_000_000L)) {
            Target card = new Target(
                    "/",
                    new Volume("card", "/", "vfat", "", Volume.Kind.UNKNOWN, List.of(), free, free, false),
                    List.of());
            for (String id : List.of("checkup", "video", "sd-card", "etcd")) {
                for (TestSpec test : Presets.plan(id).tests()) {
                    Workload workload = workloads.get(test.workload());
                    workload.check(workloads.choices(test), card, ProgramPaths.NONE);
                    assertThat(workload.cost(workloads.choices(test), card).spaceBytes())
                            .as(test.toString())
                            .isLessThan(Math.min(free * 9 / 10, 1L << 32));
                }
            }
        }
    }

    @Test
    void everyTestIsValidAndEveryWorkloadIsInAPreset() {
        List<TestSpec> tests = Presets.ids().stream()
                .flatMap(id -> Presets.plan(id).tests().stream())
                .toList();
        assertThat(tests.stream()
                        .map(test -> workloads.choices(test).spec().workload())
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(
                        workloads.all().stream().map(Workload::id).toList());
        assertThatThrownBy(() -> Presets.plan("fast")).hasMessageContaining("full-review-short");
    }

    @Test
    void shortResultsNeverPassForPublishedOnes() {
        for (Preset preset : Presets.all()) {
            if (preset.shortForm() != null) {
                assertThat(chartNames(preset.shortForm()))
                        .doesNotHaveDuplicates()
                        .doesNotContainAnyElementsOf(chartNames(preset.plan()));
            }
        }
    }

    @Test
    void theFullReviewCoversThePublishedPage() throws IOException {
        List<String> ours = chartNames(Presets.plan("full-review"));
        String page = Files.readString(Prerequisites.sample("published/mp700-review.csv"));
        assertThat(ours)
                .hasSize(19)
                .filteredOn(name -> !name.matches("(Sequential|ClickHouse).*"))
                .allSatisfy(name -> assertThat(page).contains(name.substring(name.indexOf(": ") + 2)));
    }

    @Test
    void estimatesKeepTheirPromises() {
        assertThat(estimate("quick").mostSeconds()).isBetween(45.0, 75.0);
        assertThat(estimate("full-review-short").mostSeconds()).isLessThan(30 * 60);
        assertThat(estimate("read-only").mostBytesWritten()).isEqualTo(Quantities.GIB);
        assertThat(estimate("full-review").needsConsent()).isTrue();
        assertThat(List.of("quick", "standard", "box-check", "crystaldiskmark"))
                .noneMatch(preset -> estimate(preset).needsConsent());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "io:pattern=seq-write",
                "commit-latency:block=1m",
                "dbench:clients=12",
                "pgbench:clients=50",
                "mariadb-oltp:test=oltp_write_only",
                "cockroach:ramp=0",
                "cassandra:warmup=0"
            })
    void aTimedTestIsBoundedByTheFastestDriveOfItsBus(String test) {
        Plan plan = new Plan("", List.of(TestSpec.parse(test + ",seconds=100")), TrialPolicy.ADAPTIVE);
        long trials = 3;
        assertThat(estimate(plan, withoutLink("NVMe")).mostBytesWritten())
                .isGreaterThan(trials * 100 * 14_000_000_000L);
        assertThat(estimate(plan, withoutLink("SATA")).mostBytesWritten())
                .isBetween(trials * 100 * 550_000_000L, trials * 100 * 800_000_000L);
    }

    @Test
    void fixedWorkIsBoundedByEveryTrialThatAFastDriveHasTimeFor() {
        List<TestSpec> test = List.of(TestSpec.parse("fs-mark:files=4000"));
        long once = estimate(new Plan("", test, TrialPolicy.fixed(1)), withoutLink("USB"))
                .mostBytesWritten();
        assertThat(estimate(new Plan("", test, TrialPolicy.ADAPTIVE), withoutLink("USB"))
                        .mostBytesWritten())
                .isEqualTo(TrialPolicy.ADAPTIVE.maxTrials() * once);
    }

    @Test
    void quickWritesAtMostFortyGigabytesOnAnyDrive() {
        Target one = withoutLink("NVMe");
        Target array = new Target(
                one.folder(), one.volume(), Collections.nCopies(16, one.drives().get(0)));
        assertThat(List.of(one, array, withoutLink("SATA"), withoutLink("USB")))
                .allSatisfy(target -> assertThat(
                                estimate(Presets.plan("quick"), target).mostBytesWritten())
                        .isBetween(10_000_000_000L, 40_000_000_000L));
    }

    @Test
    void aCappedTestIsBoundedByEveryTrialThatAFastDriveHasTimeFor() {
        List<TestSpec> test = List.of(TestSpec.parse("io:pattern=seq-write,seconds=1000,ramp=0,cap=1g"));
        assertThat(estimate(new Plan("", test, TrialPolicy.ADAPTIVE), withoutLink("NVMe"))
                        .mostBytesWritten())
                .isGreaterThan((1 + TrialPolicy.ADAPTIVE.maxTrials()) * Quantities.GIB);
    }

    @Test
    void anUnknownLinkHidesNoWearAndTurnsNoUsualScriptAway() {
        Target unknown = withoutLink("NVMe");
        assertThat(estimate(Presets.plan("quick"), unknown).needsConsent()).isFalse();
        assertThat(estimate(Presets.plan("published-io"), unknown).mostBytesWritten())
                .isGreaterThan(615 * 14_000_000_000L);
        assertThat(Presets.ids())
                .filteredOn(id -> estimate(Presets.plan(id), unknown).likelyNeedsConsent())
                .contains("published-io")
                .isSubsetOf("published-io", "files", "databases", "full-review");
    }

    @ParameterizedTest
    @ValueSource(strings = {"quick", "standard", "box-check", "crystaldiskmark"})
    void noReadFollowsAWrite(String preset) {
        assertThat(Presets.plan(preset).tests())
                .map(test -> !test.options().get("pattern").endsWith("read"))
                .isSorted();
    }
}
