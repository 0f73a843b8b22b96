package io.drivebench.answer;

import static io.drivebench.answer.QuickRuns.PCIE_4;
import static io.drivebench.answer.QuickRuns.run;
import static io.drivebench.answer.QuickRuns.target;
import static io.drivebench.model.Drive.Kind.ROTATING;
import static io.drivebench.model.Drive.Kind.SOLID_STATE;
import static io.drivebench.model.Drive.Kind.UNKNOWN;
import static io.drivebench.model.Drive.Kind.VIRTUAL;
import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.answer.Answer.Verdict;
import io.drivebench.model.Drive;
import io.drivebench.model.Run;
import io.drivebench.model.RunStatus;
import io.drivebench.model.Target;
import io.drivebench.model.Warning;
import io.drivebench.system.storage.DiskFacts;
import io.drivebench.wording.AnswerText;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpeedAnswerTest {
    private static final Target NVME = target("NVMe", SOLID_STATE, PCIE_4);
    private static final Drive.Link USB_2 = new Drive.Link("USB 480 Mb/s", 60e6, null);
    private static final Drive.Link USB_5 = new Drive.Link("USB 5 Gb/s", 500e6, null);

    @Test
    void aFastDriveIsSetAgainstItsLinkAndClass() {
        assertThat(says(run(NVME, 6900, 5000, 70), Verdict.GOOD))
                .isEqualTo("The drive is as fast as a PCIe 4.0 SSD should be. It reads 6,900 MB/s, 88% of what its link"
                        + " can carry. It writes 5,000 MB/s. Small files: typical.");
    }

    @ParameterizedTest
    @CsvSource({
        "SATA, ROTATING,    600,   42,   40,  0.3, GOOD,   a hard disk",
        "USB,  ROTATING,    500,   60,   55,  0.3, GOOD,   a hard disk",
        "USB,  UNKNOWN,     500,   90,   85,  0.4, GOOD,   a USB 3 drive",
        "USB,  UNKNOWN,     60,    18,   6,   3,   GOOD,   a USB 2 drive",
        "USB,  UNKNOWN,     1212,  120,  110, 0.5, UNSURE, 10 Gb/s",
        "USB,  SOLID_STATE, 2424,  1900, 1800, 25, GOOD,   20 Gb/s",
        "MMC,  SOLID_STATE, 0,     85,   20,  7,   GOOD,   a memory card",
        "SATA, ROTATING,    600,   6,    6,   0.3, BAD,    a hard disk",
        "SATA, SOLID_STATE, 600,   540,  480, 30,  GOOD,   a SATA SSD",
        "SATA, SOLID_STATE, 600,   540,  40,  30,  BAD,    It writes 40",
        "SATA, SOLID_STATE, 600,   540,  480, 2,   UNSURE, small files",
        "NVMe, SOLID_STATE, 3938,  1550, 950, 40,  GOOD,   PCIe 3.0",
        "NVMe, SOLID_STATE, 7877,  2200, 2000, 60, UNSURE, box-check",
        "NVMe, SOLID_STATE, 7877,  210,  200, 60,  BAD,    No cause was found",
        "NVMe, SOLID_STATE, 15754, 12000, 11000, 80, GOOD, PCIe 5.0",
        "NVMe, SOLID_STATE, 0,     6900, 5000, 70, UNSURE, like a PCIe 4.0 SSD",
        "virtio, VIRTUAL,   0,     480,  300, 20,  UNSURE, like a SATA SSD",
        "virtio, VIRTUAL,   0,     45,   40,  0.3, UNSURE, like a hard disk"
    })
    void eachClassHasItsOwnMeasure(
            String bus,
            Drive.Kind kind,
            double ceiling,
            double read,
            double write,
            double small,
            Verdict verdict,
            String words) {
        Drive.Link link = ceiling == 0 ? null : new Drive.Link("link", ceiling * 1e6, null);
        assertThat(says(run(target(bus, kind, link), read, write, small), verdict))
                .contains(words);
    }

    @Test
    void aNarrowLinkIsBlamedOnlyWhereItIsFull() {
        Target inOldSlot = target("NVMe", SOLID_STATE, new Drive.Link("PCIe 3.0 x4", 3.938e9, "PCIe 4.0 x4", 7.877e9));
        assertThat(says(run(inOldSlot, 3500, 3300, 70), Verdict.BAD))
                .contains("held back", "The link is PCIe 3.0 x4, and the drive can do PCIe 4.0 x4.");
        assertThat(says(run(inOldSlot, 300, 300, 70), Verdict.BAD)).doesNotContain("link");

        Target dozing = target("NVMe", SOLID_STATE, new Drive.Link("PCIe 1.0 x4", 7.877e9, "PCIe 4.0 x4", 7.877e9));
        says(run(dozing, 7000, 5000, 70), Verdict.GOOD);
        says(
                run(
                        target("SATA", ROTATING, new Drive.Link("SATA 3 Gb/s", 300e6, "SATA 6 Gb/s", 600e6)),
                        150,
                        150,
                        0.5),
                Verdict.GOOD);
    }

    @Test
    void usbFaultsAreNamed() {
        assertThat(says(run(target("USB", ROTATING, USB_2), 38, 35, 0.5), Verdict.BAD))
                .contains("USB 2 is the limit");
        assertThat(says(run(target("USB", UNKNOWN, USB_2), 38, 35, 5), Verdict.GOOD))
                .contains("USB 2 is the limit");
        Target withoutUas = target("USB", SOLID_STATE, USB_5, Map.of(DiskFacts.USB_DRIVER, "usb-storage"), 0.1);
        assertThat(says(run(withoutUas, 250, 240, 15), Verdict.BAD)).contains("without UAS");
    }

    @Test
    void aShortfallNamesItsCauses() {
        assertThat(says(run(NVME, 2200, 2000, 60, Warning.THROTTLED), Verdict.BAD))
                .contains("Heat");
        assertThat(says(run(target("NVMe", SOLID_STATE, PCIE_4, Map.of(), 0.95, "LUKS"), 5000, 300, 60), Verdict.BAD))
                .contains("Encryption", "95% full");
        assertThat(says(run(NVME, 900, 900, 60, Warning.CPU_BOUND), Verdict.UNSURE))
                .contains("processor");
        assertThat(says(run(NVME, 900, 900, 60, Warning.BUSY_DRIVE), Verdict.UNSURE))
                .contains("Other programs");
    }

    @Test
    void aCachedFigureDecidesNothingAndResemblesNothing() {
        for (Target target : List.of(NVME, target("virtio", VIRTUAL, null))) {
            assertThat(says(run(target, 9000, 9000, 900, Warning.CACHED), Verdict.UNSURE))
                    .contains("The test measured a cache")
                    .doesNotContain("9,000", "SSD");
        }
    }

    @Test
    void otherTestsAndUnfinishedRunsAreNotCalledGood() {
        Run run = run(NVME, 6900, 5000, 70);
        assertThat(SpeedAnswer.of(run.toBuilder().status(RunStatus.FAILED).build()))
                .isEmpty();
        for (String other : List.of(",direct=false", ",jobs=2", ",engine=sync")) {
            assertThat(SpeedAnswer.of(run.toBuilder()
                            .measurements(List.of(QuickRuns.measured(QuickRuns.READ + other, 100)))
                            .build()))
                    .isEmpty();
        }
    }

    @Test
    void aTestBrieferThanQuickDecidesNothing() {
        Run brief = run(NVME, 1, 1, 1).toBuilder()
                .measurements(List.of(QuickRuns.measured(QuickRuns.READ + ",seconds=0.1", 100)))
                .build();
        assertThat(says(brief, Verdict.UNSURE)).contains("too brief");
    }

    @Test
    void aCapBelowQuicksDecidesNothing() {
        Function<String, Run> capped = cap -> run(NVME, 1, 1, 1).toBuilder()
                .measurements(List.of(
                        QuickRuns.measured(QuickRuns.READ, 100),
                        QuickRuns.measured("io:pattern=seq-write,cap=" + cap, 100)))
                .build();
        assertThat(says(capped.apply("64m"), Verdict.UNSURE)).contains("too brief");
        assertThat(says(capped.apply("4g"), Verdict.BAD)).doesNotContain("too brief");
    }

    private static String says(Run run, Verdict verdict) {
        Answer answer = SpeedAnswer.of(run).orElseThrow();
        assertThat(answer.verdict()).as(AnswerText.of(answer)).isEqualTo(verdict);
        return AnswerText.of(answer);
    }
}
