package io.drivebench.answer;

import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.model.Drive;
import io.drivebench.model.DriveHealth;
import io.drivebench.model.Health;
import io.drivebench.model.Health.Fault;
import io.drivebench.model.HealthBuilder;
import io.drivebench.model.Measurement;
import io.drivebench.model.Run;
import io.drivebench.model.Target;
import io.drivebench.model.Volume;
import io.drivebench.model.Warning;
import io.drivebench.wording.AnswerText;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HealthAnswerTest {
    private static final Drive SSD = drive("sda", "SATA", Drive.Kind.SOLID_STATE);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1     | 0 | 2    | good: The drive is healthy, and looks new. 0% worn, 1 hour on, 2 GB written. No errors. A seller can reset such counters.
            1     | 0 | 9000 | good: The drive is healthy. 0% worn, 1 hour on, 9 TB written. No errors.
            1     | 9 | 2    | good: The drive is healthy. 9% worn, 1 hour on, 2 GB written. No errors.
            31    | 0 | 2    | good: The drive is healthy. 0% worn, 31 hours on, 2 GB written. No errors.
            20400 | 9 | 9000 | good: The drive is healthy. 9% worn, 20,400 hours on, 9 TB written. No errors. It is not new.
            """)
    void aSoundDriveLooksNewOnlyIfEveryCounterDoes(long hours, long wear, long gigabytes, String expected) {
        HealthBuilder health = sound().powerOnHours(hours).percentUsed(wear).bytesWritten(gigabytes * 1_000_000_000);

        assertThat(answer(health, health)).isEqualTo(expected);
    }

    @Test
    void theRunsOwnWritesDoNotMakeADriveUsed() {
        assertThat(answer(
                        sound().powerOnHours(0L).bytesWritten(0L),
                        sound().powerOnHours(12L).bytesWritten(1L << 42)))
                .contains("looks new");
    }

    @Test
    void aBadStateHasItsReason() {
        assertThat(answer(sound(), sound().passed(false).faults(List.of(Fault.SPARE, Fault.READ_ONLY))))
                .isEqualTo("bad: The drive is failing. It reports that its spare space for bad blocks is running out"
                        + " and it has made itself read-only. Back up its data and replace it.");
        assertThat(answer(sound().passed(false), null)).startsWith("bad:").contains("gives no reason");
        assertThat(answer(sound(), sound().faults(List.of(Fault.SELF_TEST))))
                .startsWith("bad:")
                .contains("self-test failed");
        assertThat(answer(sound(), sound().percentUsed(100L))).startsWith("bad: The drive is worn out. 100% worn.");
    }

    @Test
    void newErrorsAreBadAndOldOnesUnsure() {
        assertThat(answer(sound().errors(8L), sound().errors(11L)))
                .startsWith("bad:")
                .contains("3 new errors, 11 in all");
        assertThat(answer(sound().errors(8L), sound().errors(8L)))
                .startsWith("unsure:")
                .contains("8 errors on record", "if the count grows");
        assertThat(answer(null, sound().errors(8L))).startsWith("unsure:");
    }

    @Test
    void onlyNewLinkErrorsBlameTheCable() {
        assertThat(answer(sound().linkErrors(4L), sound().linkErrors(6L)))
                .startsWith("bad:")
                .contains("2 transfers were", "cable");
        assertThat(answer(sound().linkErrors(4L), sound().linkErrors(4L))).startsWith("good:");
    }

    @Test
    void nothingIsClaimedOfWhatWasNotRead() {
        assertThat(answer(sound(), null)).startsWith("unsure:").contains("not read after");
        assertThat(answer(sound(), sound().cached(true)))
                .contains("may not show yet")
                .doesNotContain("No errors");
        assertThat(answer(sound().errors(null), sound().errors(null))).isEqualTo("good: The drive is healthy.");
        assertThat(answer(sound().passed(null), sound().passed(null)))
                .startsWith("unsure:")
                .contains("no overall health status");
    }

    @ParameterizedTest
    @CsvSource({
        "sda, SATA, ROTATING, 'install udisks2,'",
        "nvme0n1, NVMe, SOLID_STATE, udisks2 2.10",
        "sdb, USB, UNKNOWN, capacity test",
        "vda, virtio, VIRTUAL, on the host",
        "\\\\.\\PhysicalDrive0, SATA, ROTATING, administrator",
        "/dev/disk0, NVMe, SOLID_STATE, administrator"
    })
    void anUnreadDriveSaysWhatWouldSettleIt(String device, String bus, Drive.Kind kind, String advice) {
        assertThat(text(run(List.of(drive(device, bus, kind)), new DriveHealth(device, null, null))))
                .startsWith("unsure:")
                .contains(advice);
    }

    @Test
    void theWorstDriveOfSeveralDecides() {
        Health failing = sound().passed(false).build();
        Run raid = run(
                List.of(SSD, drive("sdb", "SATA", Drive.Kind.SOLID_STATE)),
                new DriveHealth("sda", sound().build(), sound().build()),
                new DriveHealth("sdb", failing, failing));

        assertThat(text(raid)).startsWith("bad:").contains("Of 2 drives", "(sdb)");
        assertThat(text(run(List.of()))).startsWith("unsure:").contains("No drive");
    }

    @Test
    void oneOldReadingAmongSeveralIsSaid() {
        Run raid = run(
                List.of(SSD, drive("sdb", "SATA", Drive.Kind.SOLID_STATE)),
                new DriveHealth("sda", sound().build(), sound().build()),
                new DriveHealth("sdb", sound().build(), sound().cached(true).build()));

        assertThat(text(raid)).contains("(sdb)", "may not show yet");
    }

    @Test
    void anOlderRunAnswersOnlyIfItsDriveWasFailing() {
        Measurement warned = Measurement.builder()
                .warnings(List.of(new Warning(Warning.FAILING_DRIVE, "", "")))
                .build();

        assertThat(HealthAnswer.of(Run.builder("A").build())).isEmpty();
        assertThat(text(Run.builder("A").measurements(List.of(warned)).build())).startsWith("bad:");
    }

    private static HealthBuilder sound() {
        return HealthBuilder.builder().passed(true).errors(0L);
    }

    private static String answer(HealthBuilder before, HealthBuilder after) {
        return text(run(
                List.of(SSD),
                new DriveHealth("sda", before == null ? null : before.build(), after == null ? null : after.build())));
    }

    private static String text(Run run) {
        Answer answer = HealthAnswer.of(run).orElseThrow();
        return answer.verdict().id() + ": " + AnswerText.of(answer);
    }

    private static Run run(List<Drive> drives, DriveHealth... health) {
        Volume volume = new Volume("", "/", "ext4", "", Volume.Kind.LOCAL, List.of(), 0, 0, false);
        return Run.builder("A")
                .target(new Target("/", volume, drives))
                .health(List.of(health))
                .build();
    }

    private static Drive drive(String device, String bus, Drive.Kind kind) {
        return new Drive(device, device, "Example 1TB", null, 1_000_000_000_000L, bus, kind, 512, null, null, Map.of());
    }
}
