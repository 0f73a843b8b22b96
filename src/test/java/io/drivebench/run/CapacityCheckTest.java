package io.drivebench.run;

import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.answer.Answer;
import io.drivebench.answer.Answers;
import io.drivebench.model.CapacityCheck;
import io.drivebench.model.Losses;
import io.drivebench.model.Plan;
import io.drivebench.model.Result;
import io.drivebench.model.Run;
import io.drivebench.model.RunStatus;
import io.drivebench.plan.Presets;
import io.drivebench.testing.Commands;
import io.drivebench.testing.FaultyDrive;
import io.drivebench.testing.LoopDevice;
import io.drivebench.testing.Mount;
import io.drivebench.testing.Prerequisites;
import io.drivebench.wording.AnswerText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The capacity check on block devices of known behaviour. */
class CapacityCheckTest extends OnRealMounts {
    private static final long MIB = 1 << 20;
    private static final long REAL = 32 * MIB;
    private static final Plan PLAN = Presets.plan("capacity");

    private FaultyDrive drive;
    private LoopDevice device;

    private Path plugIn(String size) throws Exception {
        drive = closedAfter(new FaultyDrive(temporary));
        device = drive.blockDevice(size);
        return device.mountExt4();
    }

    private static CapacityCheck check(Run run) {
        return run.measurements().get(0).capacity();
    }

    private static String answer(Run run, Answer.Verdict expected) {
        Answer answer = Answers.of(run).get(0);
        String text = AnswerText.of(answer);
        assertThat(answer.question()).isEqualTo(Answer.Question.CAPACITY);
        assertThat(answer.verdict()).as(text).isEqualTo(expected);
        return text;
    }

    private static Map<String, Double> figures(Run run) {
        return run.measurements().get(0).results().stream()
                .collect(Collectors.toMap(
                        Result::metric, result -> result.score().value()));
    }

    private Run stopped(RunRequest request, Predicate<CapacityCheck> when) throws InterruptedException {
        CompletableFuture<RunHandle> handle = new CompletableFuture<>();
        rig.onCapacity = check -> {
            if (when.test(check)) {
                handle.join().stop();
            }
        };
        handle.complete(rig.start(request));
        Run run = Rig.ended(handle.join());
        rig.onCapacity = check -> {};
        assertThat(run.status()).isEqualTo(RunStatus.STOPPED);
        return run;
    }

    @Test
    void anHonestDriveIsGenuineAfterStopsInWritingAndInReading() throws Exception {
        Path folder = plugIn("64m");
        long free = folder.toFile().getUsableSpace();
        drive.transferRate(80_000_000);
        Run writing = stopped(RunRequest.in(folder, PLAN), check -> check.written() >= 24 * MIB);
        assertThat(answer(writing, Answer.Verdict.UNSURE)).contains("stays on the drive");
        // As a kill leaves it.
        rig.catalog.update(writing.toBuilder()
                .status(RunStatus.INTERRUPTED)
                .measurements(List.of())
                .build());
        rig.runner().recover();
        RunRequest resume = new RunRequest.Resume(writing.id(), null);
        assertThat(rig.runner().preflight(resume).has(RunNotice.FILL_DISCARDED)).isFalse();
        Run reading = stopped(resume, check -> check.read() > 0);

        long busyBefore = drive.busyTime().toMillis();
        Run done = rig.run(resume);

        assertThat(drive.busyTime().toMillis() - busyBefore)
                .as("milliseconds of transfers: the rest of one reading")
                .isLessThan(free / 80_000);
        assertThat(check(reading).written()).isBetween(free - 2 * MIB, free);
        assertThat(check(done).verified()).isEqualTo(check(reading).written());
        assertThat(answer(done, Answer.Verdict.GOOD)).contains("is genuine");
        Map<String, Double> figures = figures(done);
        assertThat(figures)
                .containsEntry("lost", 0.0)
                .containsEntry("verified", check(done).verified() / 1e9);
        assertThat(figures.get("slowest-write")).isPositive().isLessThanOrEqualTo(figures.get("write-speed"));
        assertThat(figures.get("slowest-read")).isPositive().isLessThanOrEqualTo(figures.get("read-speed"));
        assertThat(Rig.scratchIn(folder)).isEmpty();
    }

    @Test
    void anotherRunSaysThatItRemovesAnUnfinishedFill() throws Exception {
        Path folder = plugIn("64m");
        drive.transferRate(80_000_000);
        stopped(RunRequest.in(folder, PLAN), check -> check.written() > 50 * MIB);
        drive.heal();
        RunRequest other = RunRequest.in(folder, Rig.plan(1, "capacity:size=16m"));

        assertThat(rig.runner().preflight(other).has(RunNotice.FILL_DISCARDED)).isTrue();
        assertThat(answer(rig.run(other), Answer.Verdict.UNSURE)).contains("All 16.8 MB written came back intact, but");
        assertThat(Rig.scratchIn(folder)).isEmpty();
    }

    @Test
    void aFakeThatDropsIsExposedBeforeTwiceItsSizeIsWritten() throws Exception {
        // ext4 leaves its first 128 MiB for last.
        long real = 144 * MIB;
        Path folder = plugIn(16 * 144 + "m");
        drive.dropPast(real);
        Run run = rig.run(folder, PLAN);

        assertThat(answer(run, Answer.Verdict.BAD)).contains("is a fake", "corrupted");
        assertThat(check(run).written()).isLessThan(2 * real);
        assertThat(figures(run)).containsEntry("real-size", real / 1e9);
        assertThat(check(run).losses().overwritten()).isZero();
    }

    @Test
    void aFakeThatWrapsIsExposedThoughItsFileSystemIsWrecked() throws Exception {
        Path folder = plugIn("512m");
        drive.wrapAt(REAL);
        // The kernel forgets the file system's records, and finds test data in their place.
        rig.onCapacity = check -> {
            if (check.exposed() && check.read() == 0) {
                Commands.run("blockdev", "--flushbufs", device.device());
            }
        };
        Run run = rig.catalog.load(rig.run(folder, PLAN).id());

        assertThat(answer(run, Answer.Verdict.BAD)).contains("is a fake", "overwritten");
        assertThat(check(run).written()).isLessThan(2 * REAL);
        assertThat(check(run).realSize().orElseThrow()).isBetween(REAL * 6 / 10, REAL);
        assertThat(rig.home.resolve("scratch-folders"))
                .as("the clean-up that failed")
                .isNotEmptyDirectory();
    }

    @Test
    void oneFlippedBitAndUnreadableSectorsAreCountedExactly() throws Exception {
        Path folder = plugIn("64m");
        drive.flipBit(30 * MIB + 777);
        drive.unreadable(40 * MIB + 8192, 8192);
        Run run = rig.run(folder, PLAN);

        Losses losses = check(run).losses();
        assertThat(List.of(losses.corrupted(), losses.overwritten(), losses.unreadable()))
                .containsExactly(512L, 0L, 8192L);
        assertThat(losses.spans()).hasSize(2);
        assertThat(answer(run, Answer.Verdict.BAD)).contains("loses data").doesNotContain("fake");
        assertThat(figures(run)).containsEntry("lost", 8704 / 1e9).doesNotContainKey("real-size");
    }

    @Test
    void aDriveThatDropsOutWhileItIsReadHasNotLostData() throws Exception {
        Path folder = plugIn("32m");
        rig.onCapacity = check -> {
            if (check.read() > 0) {
                drive.failWithIoErrors();
            }
        };
        Run run = rig.run(folder, PLAN);

        assertThat(run.status()).isEqualTo(RunStatus.FAILED);
        assertThat(answer(run, Answer.Verdict.UNSURE)).contains("broke off");
    }

    @Test
    void aFakeWithExfatIsSeenThroughTheCacheOfItsFuseDriver() throws Exception {
        Path driver = Prerequisites.program("mount.exfat-fuse");
        drive = closedAfter(new FaultyDrive(temporary));
        device = drive.blockDevice("512m");
        Commands.run(Prerequisites.program("mkfs.exfat"), device.device());
        Path folder = Files.createDirectory(temporary.resolve("exfat"));
        Commands.run(driver, device.device(), folder);
        closedAfter(new Mount(folder));
        drive.dropPast(REAL);
        Run run = rig.run(folder, PLAN);

        assertThat(answer(run, Answer.Verdict.BAD)).contains("is a fake", "holds about");
        assertThat(check(run).written()).isLessThan(2 * REAL);
        assertThat(check(run).realSize().orElseThrow()).isBetween(REAL * 95 / 100, REAL * 105 / 100);
    }

    @Test
    void aCacheCannotVouchForADrive() throws Exception {
        assertThat(answer(rig.run(tmpfs("16m"), PLAN), Answer.Verdict.UNSURE)).contains("The test measured a cache");
    }
}
