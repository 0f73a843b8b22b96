package io.drivebench.process.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.drivebench.support.DrivebenchException;
import io.drivebench.support.SystemError;
import io.drivebench.testing.Commands;
import io.drivebench.testing.Prerequisites;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

public class WorkerProcessTest {
    private final WorkerProcess worker = new WorkerProcess();

    public record Echo(String text) implements WorkerJob<String> {
        @Override
        public Class<String> resultType() {
            return String.class;
        }

        @Override
        public String run(JobMonitor monitor) throws IOException {
            monitor.watch(() -> new WorkDone(4096, 1, 12.5));
            System.out.println("a library's chatter");
            if (text.equals(SystemError.FULL.text())) {
                throw new IOException(text);
            }
            return text;
        }
    }

    public record Stuck(int patienceSeconds) implements WorkerJob<String> {
        @Override
        public Class<String> resultType() {
            return String.class;
        }

        @Override
        public String run(JobMonitor monitor) throws InterruptedException {
            new CountDownLatch(1).await();
            return "never";
        }
    }

    public record Unreportable(int patienceSeconds) implements WorkerJob<String> {
        @Override
        public Class<String> resultType() {
            return String.class;
        }

        @Override
        public String run(JobMonitor monitor) {
            monitor.watch(() -> {
                throw new NoClassDefFoundError("Progress");
            });
            return "done";
        }
    }

    @AfterEach
    void end() {
        worker.close();
    }

    @Test
    void oneJvmRunsJobAfterJobAndOutlastsTheTerminalsSignals() throws Exception {
        Prerequisites.linux();
        List<WorkSample> samples = new ArrayList<>();
        assertThat(worker.run(new Echo("Größe \"диск\"\n磁盘"), samples::add)).isEqualTo("Größe \"диск\"\n磁盘");
        assertThat(samples.get(samples.size() - 1).total()).isEqualTo(new WorkDone(4096, 1, 12.5));
        ProcessHandle jvm = worker.handle().orElseThrow();

        for (String signal : List.of("INT", "HUP", "TERM")) {
            Commands.run("sh", "-c", "kill -" + signal + " " + jvm.pid());
        }
        assertThat(worker.run(new Echo("again"))).isEqualTo("again");
        assertThat(worker.handle()).contains(jvm);

        worker.close();
        assertThat(jvm.onExit()).succeedsWithin(Duration.ofSeconds(30));
    }

    @Test
    void aFailureHasCauseAndRemedyAndTheNextJobStillRuns() throws Exception {
        assertThatThrownBy(() -> worker.run(new Echo(SystemError.FULL.text())))
                .isInstanceOf(DrivebenchException.class)
                .hasMessageContainingAll(SystemError.FULL.text(), "Free some space");
        assertThat(worker.run(new Echo("next"))).isEqualTo("next");
    }

    @Test
    void aKilledWorkerFailsTheJob() {
        assertThatThrownBy(() -> worker.run(
                        new Stuck(600), sample -> worker.handle().orElseThrow().destroyForcibly()))
                .hasMessageContaining("The measuring process");
    }

    @Test
    void aWorkerThatCannotReportEndsAndTheDriveIsNotBlamed() {
        assertThatThrownBy(() -> worker.run(new Unreportable(30)))
                .hasMessageContainingAll("ended unexpectedly", "Progress");
    }

    @Test
    void aJobThatGetsNowhereFails() {
        assertThatThrownBy(() -> worker.run(new Stuck(1))).hasMessageContaining("has not answered for 1 s");
    }

    @Test
    void anInterruptEndsTheWorker() {
        List<ProcessHandle> seen = new ArrayList<>();
        assertThatThrownBy(() -> worker.run(new Stuck(600), sample -> {
                    seen.add(worker.handle().orElseThrow());
                    Thread.currentThread().interrupt();
                }))
                .isInstanceOf(InterruptedException.class);
        assertThat(seen.get(0).onExit()).succeedsWithin(Duration.ofSeconds(30));
    }
}
