package io.drivebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.drivebench.support.Json;
import io.drivebench.system.SystemRoot;
import io.drivebench.testing.Commands;
import io.drivebench.testing.FaultyDrive;
import io.drivebench.testing.Mount;
import io.drivebench.testing.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CapacityCommandTest {
    private static final String QUESTION = "Fill a drive that holds files? [y/N]";

    @TempDir
    Path temporary;

    private Shell shell() {
        return new Shell(temporary.resolve("home"), SystemRoot.real());
    }

    @Test
    void aVolumeWithFilesAsksFirstAndAScriptNeedsYes() throws IOException {
        try (Mount volume = Mount.loop(temporary, "ext4", "128m", "")) {
            Commands.run(
                    "losetup",
                    "--direct-io=on",
                    Commands.run("findmnt", "-no", "SOURCE", volume.path()).strip());
            Path folder = Files.createDirectory(volume.path().resolve("empty"));
            assertThat(shell().type("run", folder, "--preset", "capacity", "--dry-run")
                            .err())
                    .doesNotContain("may be files");
            Shell.Answer script = shell().type("run", folder, "--preset", "capacity");
            assertThat(script.code()).isEqualTo(2);
            assertThat(script.err()).contains("--yes");

            Path photo = Files.writeString(
                    Files.createDirectory(volume.path().resolve("DCIM")).resolve("1.jpg"), "photo");
            Shell.Answer declined = shell().atTerminal("\n").type("run", folder, "--preset", "capacity");
            assertThat(declined.err()).contains("Warning: There may be files", QUESTION, "Not started");
            assertThat(declined.code()).isEqualTo(2);

            JsonNode report = shell().atTerminal("y\n")
                    .type("run", folder, "--preset", "capacity", "--json")
                    .json();
            assertThat(answer(report).get("verdict").asText())
                    .as(answer(report).toString())
                    .isEqualTo("good");
            assertThat(photo).hasContent("photo");
            assertThat(folder).isEmptyDirectory();
        }
    }

    @Test
    void filesInLostAndFoundOrOutsideABindMountAreAtRiskToo() throws IOException {
        try (Mount volume = Mount.loop(temporary, "ext4", "128m", "")) {
            Files.writeString(volume.path().resolve("lost+found/#12"), "photo");
            assertThat(shell().type("run", volume.path(), "--preset", "capacity", "--dry-run")
                            .err())
                    .contains("may be files");

            Path bound = Files.createDirectory(temporary.resolve("bound"));
            Commands.run("mount", "--bind", Files.createDirectory(volume.path().resolve("empty")), bound);
            try {
                assertThat(shell().type("run", bound, "--preset", "capacity", "--dry-run")
                                .err())
                        .contains("may be files");
            } finally {
                Commands.run("umount", bound);
            }
        }
    }

    /** Only a dry run, so that a broken guard cannot fill this machine's disk. */
    @Test
    void theSystemDriveIsRefused() {
        Prerequisites.linux();
        Shell.Answer refused = shell().type("run", "/var/tmp", "--preset", "capacity", "--dry-run");
        assertThat(refused.err()).contains("not offered for the system drive");
        assertThat(refused.code()).isEqualTo(1);
    }

    @Test
    void aFakeEndsWithExitCode3() throws Exception {
        try (FaultyDrive drive = new FaultyDrive(temporary)) {
            Path folder = drive.blockDevice("64m").mountExt4();
            drive.dropPast(16 << 20);

            Shell.Answer run = shell().type("run", folder, "--preset", "capacity", "--yes", "--json");
            assertThat(run.code()).as(run.err()).isEqualTo(3);
            JsonNode answer = answer(Json.MAPPER.readTree(run.out()));
            assertThat(answer.get("verdict").asText()).isEqualTo("bad");
            assertThat(answer.get("text").asText()).contains("is a fake", "at most 16.8 MB");
        }
    }

    private static JsonNode answer(JsonNode report) {
        JsonNode answer = report.at("/runs/0/answers/0");
        assertThat(answer.path("question").asText()).isEqualTo("capacity");
        return answer;
    }
}
