package io.drivebench.process.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.drivebench.support.DrivebenchException;
import io.drivebench.testing.Wait;
import io.drivebench.workload.program.Bench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WorkspaceTest {
    @RegisterExtension
    final Bench bench = new Bench();

    private final List<String> log = new CopyOnWriteArrayList<>();
    private Workspace workspace;

    @BeforeEach
    void open() throws Exception {
        workspace = Workspace.open(bench.folder(), Account.OURS, log::add, made -> made);
    }

    @AfterEach
    void close() {
        if (workspace != null) {
            workspace.close();
        }
    }

    @Test
    void argumentsArriveUnchanged() throws Exception {
        List<String> words = List.of("a b", "it's", "\"q\"", "$HOME", "`id`", "*", "é", "-n", "back\\slash");
        Output output = workspace.run(Command.of(Path.of("printf"), "%s\\n").with(words.toArray()), Deadline.BRIEF);
        assertThat(output.lines()).isEqualTo(words);
        assertThat(log).containsSubsequence(words);
    }

    @Test
    void theEnvironmentIsOursAndTheHomeIsPrivate() throws Exception {
        List<String> variables =
                workspace.run(Command.of(Path.of("env")), Deadline.BRIEF).lines();
        assertThat(variables).contains("LC_ALL=C", "HOME=" + workspace.home(), "PWD=" + workspace.data());
        assertThat(variables)
                .allMatch(line -> line.matches("(PATH|LD_LIBRARY_PATH|LC_ALL|HOME|TMPDIR|PWD|SHLVL|_)=.*"));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(workspace.home())))
                .isEqualTo("rwx------");
    }

    @Test
    void closingLeavesTheDataFolderAlone() throws Exception {
        Path file = Files.writeString(workspace.data().resolve("kept"), "x").toRealPath();
        workspace.close();
        Wait.until("the home is gone", () -> Files.notExists(workspace.home()));
        assertThat(file).hasContent("x");
    }

    @Test
    void aFailureQuotesTheEndOfTheLog() {
        assertThatThrownBy(() -> workspace.run(shell("seq 100; echo 'disk on fire' >&2; exit 3"), Deadline.BRIEF))
                .isInstanceOf(DrivebenchException.class)
                .hasMessageStartingWith("sh ended with exit code 3.")
                .hasMessageEndingWith("  100\n  disk on fire")
                .hasMessageNotContaining("  50\n");
        assertThatThrownBy(() -> workspace.run(shell("kill -9 $$"), Deadline.BRIEF))
                .hasMessage("sh was ended by signal 9. It printed nothing.");
        assertThatThrownBy(() -> workspace.run(Command.of(Path.of("/no/such")), Deadline.BRIEF))
                .hasMessageContaining("No such file");
    }

    @Test
    void aHungProgramIsEnded() throws Exception {
        assertThatThrownBy(() -> workspace.run(shell("echo stuck; sleep 600"), Deadline.silentFor(1)))
                .hasMessageContaining("seems to hang: it printed nothing for 1 s");
        assertThatThrownBy(() ->
                        workspace.run(shell("trap '' TERM; while sleep 0.1; do echo on; done"), new Deadline(1, 60)))
                .hasMessageContaining("was not done after 1 s");
        Wait.until("no process is left", () -> bench.processes().isEmpty());
    }

    @Test
    void childrenThatLeftTheGroupEndWithTheProgram() throws Exception {
        workspace.run(
                shell("sleep 600 & setsid sh -c 'touch up; exec sleep 600' & until [ -e up ]; do sleep 0.02; done"),
                Deadline.BRIEF);
        Wait.until("no process is left", () -> bench.processes().isEmpty());
    }

    @Test
    void aDeadServerIsNamedRatherThanItsClient() throws Exception {
        workspace.serve(
                shell(
                                "echo $PPID >supervisor; echo up; until [ -e die ]; do sleep 0.02; done; echo out of space; exit 7")
                        .named("server"),
                output -> output.lines().contains("up"));
        Command client = shell("touch die; while kill -0 $(cat supervisor); do sleep 0.02; done; exit 1");
        assertThatThrownBy(() -> workspace.run(client, Deadline.BRIEF))
                .hasMessageStartingWith("server ended with exit code 7.")
                .hasMessageEndingWith("out of space");
        assertThatThrownBy(() -> workspace.serve(shell("echo bad option"), output -> false))
                .hasMessageEndingWith("bad option");
    }

    @Test
    void endlessAndBinaryOutputIsBounded() throws Exception {
        Output output = workspace.run(
                shell("seq 20000; head -c 300000 /dev/zero | tr '\\0' '\\377'; printf '\\n\\0\\033end'"),
                Deadline.BRIEF);
        assertThat(output.lines()).hasSize(5000).endsWith("end").allMatch(line -> line.length() <= 4000);
    }

    @Test
    void aFailedSetUpLeavesNothing() throws Exception {
        workspace.close();
        assertThatThrownBy(() -> Workspace.open(bench.folder(), Account.OURS, log::add, made -> {
                    made.serve(
                            shell("echo up; sleep 600"),
                            output -> !output.lines().isEmpty());
                    throw new IOException("no luck");
                }))
                .hasMessage("no luck");
        Wait.until("no home is left", () -> bench.homes().isEmpty());
    }

    private static Command shell(String script) {
        return Command.of(Path.of("sh"), "-c", script);
    }
}
