package io.drivebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.model.Plan;
import io.drivebench.model.Run;
import io.drivebench.model.TestSpec;
import io.drivebench.model.TrialPolicy;
import io.drivebench.run.Preflight;
import io.drivebench.run.RunProgress;
import io.drivebench.run.SessionMessage;
import io.drivebench.run.monitor.Sample;
import io.drivebench.run.schedule.Estimate;
import io.drivebench.support.Message;
import io.drivebench.system.SystemRoot;
import io.drivebench.system.drives.Drives;
import io.drivebench.workload.Workloads;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a script sees of a run of a read test and a write test. */
class ProgressPrinterTest {
    private final ByteArrayOutputStream said = new ByteArrayOutputStream();
    private ProgressPrinter progress;
    private int stops;
    private int seconds;

    @BeforeEach
    void start(@TempDir Path folder) {
        PrintStream err = new PrintStream(said, true, StandardCharsets.UTF_8);
        progress = new ProgressPrinter(
                new Terminal(InputStream.nullInputStream(), err, err, Terminal.Attended.NONE),
                Workloads.builtIn(),
                "",
                new WriteBudget(Workloads.builtIn(), Estimate.TERABYTE),
                () -> stops++);
        Plan plan = new Plan(
                "",
                List.of(TestSpec.parse("io:pattern=seq-read"), TestSpec.parse("io:pattern=seq-write")),
                TrialPolicy.fixed(1));
        progress.started(
                Run.builder("Run").build(),
                new Preflight(
                        new Drives(SystemRoot.real()).describe(folder),
                        "Run",
                        plan,
                        new Estimate(0, 0, 0, 0, 0),
                        List.of()));
    }

    @Test
    void linesKeepComingInALongStep() {
        for (int second = 0; second < 100; second++) {
            progress.progress(new RunProgress(
                    RunProgress.Activity.PREPARING,
                    1,
                    "Read",
                    "",
                    Message.of(SessionMessage.WORKLOAD_PHASE, "Writing"),
                    second / 100.0,
                    0,
                    1,
                    0,
                    second,
                    100 - second));
        }
        assertThat(said.toString(StandardCharsets.UTF_8).lines())
                .hasSize(3)
                .endsWith("Read: Writing 73% (27 s left in all)");
    }

    @Test
    void aTerabyteOfWritesStopsTheRunAndReadsDoNot() {
        measureAtTenGigabytesASecond(1, 200);
        measureAtTenGigabytesASecond(2, 99);
        assertThat(stops).isZero();

        measureAtTenGigabytesASecond(2, 3);
        assertThat(stops).isOne();
        assertThat(said.toString(StandardCharsets.UTF_8)).containsOnlyOnce("Add --yes");
    }

    private void measureAtTenGigabytesASecond(int test, int duration) {
        for (int second = 0; second < duration; second++) {
            progress.progress(
                    new RunProgress(RunProgress.Activity.MEASURING, test, "", "", null, -1, 1, 1, 0, seconds, 0));
            progress.sample(new Sample(seconds++, 10e9, null, null, true));
        }
    }
}
