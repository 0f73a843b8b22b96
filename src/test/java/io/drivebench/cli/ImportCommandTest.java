package io.drivebench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.drivebench.support.ShellWords;
import io.drivebench.system.SystemRoot;
import io.drivebench.testing.Commands;
import io.drivebench.testing.Prerequisites;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandTest {
    private final Path home;
    private final Path results;
    private final Shell shell;

    ImportCommandTest(@TempDir Path home) {
        this.home = home;
        results = home.resolve("results");
        shell = new Shell(home.resolve("app"), SystemRoot.fromEnvironment());
    }

    @Test
    void aFolderOfFioFilesForEachDriveGivesARunForEach() throws IOException {
        shell.type("import", Prerequisites.sample("reported/fio-folder-per-drive"), "--by-folder");

        assertThat(names()).containsExactly("drive-a", "drive-b");
        assertThat(megabytes("drive-a")).containsExactly(204.8, 419.43);
        assertThat(megabytes("drive-b")).containsExactly(409.6, 838.861);
        JsonNode comparison = shell.type("compare", "--format", "json").json();
        assertThat(comparison.at("/verdict/ratio").asDouble()).isCloseTo(2, within(0.001));
        assertThat(comparison.path("summary").asText()).startsWith("drive-b");
        assertThat(comparison.path("results"))
                .allMatch(chart -> chart.path("values").size() == 2);
    }

    @Test
    void resultsAreFoundAtAnyDepthAndUnderAnyName() throws IOException {
        Shell.Answer answer = shell.type("import", Prerequisites.sample("reported/folder-skips-silently"));

        assertThat(answer.code()).as(answer.err()).isZero();
        assertThat(answer.err()).doesNotContain("Left out", "--by-folder");
        assertThat(megabytes("a")).containsExactly(419.43);
        assertThat(megabytes("b")).containsExactly(204.8);
        assertThat(megabytes("c")).containsExactly(524.288);
        assertThat(megabytes("d")).containsExactly(40.96);
    }

    @Test
    void whatIsNoResultIsNamedAndIsNoFailure() throws Exception {
        Prerequisites.linux();
        result(".hidden/1/2/3/4/5/no-extension", "deep", 1);
        Files.createSymbolicLink(results.resolve("linked"), result("../elsewhere.csv", "linked", 2));
        Files.createSymbolicLink(results.resolve("loop"), results);
        Files.createSymbolicLink(results.resolve("self"), Path.of("self"));
        Files.createSymbolicLink(results.resolve("dangling"), Path.of("gone"));
        Files.write(results.resolve("picture.json"), new byte[] {(byte) 0x89, 'P', 'N', 'G', 0, 0, 1});
        Files.writeString(results.resolve("read\nme"), "Hello");
        Files.writeString(results.resolve("empty"), "");
        sparse(results.resolve("disk.img"));
        Commands.run("mkfifo", results.resolve("pipe").toString());

        Shell.Answer answer = shell.type("import", results);

        assertThat(answer.code()).as(answer.err()).isZero();
        assertThat(names()).containsExactly("deep", "linked");
        assertThat(answer.err())
                .hasLineCount(10)
                .contains(
                        "loop: it is a link to a folder",
                        "self: it is a link that leads to no",
                        "dangling: it is a link that leads to no",
                        "picture.json: it is not text",
                        "read me: it is not a result format",
                        "empty: it is empty",
                        "disk.img: it is not text",
                        "pipe: it is a pipe");
    }

    /** Permissions do not stop root, but a path of more than 4096 bytes stops everybody. */
    @Test
    void aFileThatCannotBeOpenedIsNamedAndSinksNoOther() throws IOException {
        Prerequisites.linux();
        result("good.csv", "good", 1);
        String name = "x".repeat(250);
        Path shallow = Files.createDirectory(home.resolve("shallow"));
        Files.writeString(shallow.resolve(name), "run,test,value\nlost,t,1\n");
        Path deep = results;
        while (deep.toString().length() < 3900) {
            deep = deep.resolve("d".repeat(100));
        }
        Path moved = Files.move(shallow, Files.createDirectories(deep).resolve("moved"));
        try {
            Shell.Answer answer = shell.type("import", results);

            assertThat(answer.code()).isEqualTo(1);
            assertThat(answer.err()).contains(name, "that you may read it");
            assertThat(names()).containsExactly("good");
        } finally {
            Files.move(moved, shallow);
        }
    }

    @Test
    void aBadFileFailsTheCommandAndSinksNoOther() throws IOException {
        result("good.csv", "good", 1);
        Files.writeString(results.resolve("bad.csv"), "run,test,value\na,t,x\n");
        Files.writeString(results.resolve("cut.zip"), "PK\3\4 and no more");
        sparse(result("huge.csv", "huge", 2));

        Shell.Answer answer = shell.type("import", results);

        assertThat(answer.code()).isEqualTo(1);
        assertThat(answer.err()).contains("bad.csv, line 2", "cut.zip: the zip is damaged", "huge.csv: it is larger");
        assertThat(names()).containsExactly("good");
    }

    @Test
    void thePlainCommandNamesTheFlagWhichThenGathersItsRuns() throws IOException {
        twoDrives();
        assertThat(shell.type("import", results).err())
                .contains("import " + ShellWords.quoted(results.toString()) + " --by-folder");
        assertThat(names()).hasSize(4);

        assertThat(shell.type("import", results, "--by-folder").err()).contains("now in \"a\"");
        assertThat(names()).containsExactly("a", "b");

        shell.type("edit", "a", "--name", "Mine");
        result("a/later.csv", "later", 5);
        assertThat(shell.type("import", results, "--by-folder").err()).containsOnlyOnce("imported into \"Mine\"");
        assertThat(shell.type("import", results).err()).doesNotContain("imported", "--by-folder");
        assertThat(names()).containsExactly("Mine", "b");
        assertThat(values("Mine")).containsExactly(1.0, 2.0, 5.0);
        assertThat(values("b")).containsExactly(3.0, 4.0);
    }

    @Test
    void foldersThatShareAFileStayApartAndAFileOfSeveralRunsKeepsThem() throws IOException {
        result("a/same.csv", "same", 1);
        result("b/same.csv", "same", 1);
        result("b/own.csv", "own", 2);
        Files.writeString(results.resolve("b/review.csv"), "run,test,value\nX,t,7\nY,t,8\n");

        for (int time = 0; time < 2; time++) {
            assertThat(shell.type("import", results, "--by-folder").err())
                    .containsPattern("b.same.csv .*already in the catalogue in \"a\"");
            assertThat(names()).containsExactly("a", "b", "X", "Y");
        }
        assertThat(shell.type("import", results, "--name", "All").err()).contains("review.csv holds 2 runs");
    }

    @Test
    void aZipOfTheParentGivesItsFoldersToo() throws IOException {
        Path zip = home.resolve("results.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (String name : List.of("all/a/1", "all/a/deep/2", "all/b/3", "all/4")) {
                out.putNextEntry(new ZipEntry(name));
                out.write(csv("run", name.charAt(name.length() - 1) - '0').getBytes(StandardCharsets.UTF_8));
            }
        }
        shell.type("import", zip, "--by-folder");

        assertThat(names()).containsExactly("all", "a", "b");
        assertThat(values("a")).containsExactly(1.0, 2.0);
    }

    @Test
    void nameMakesOneRunAndIntoAddsToIt() throws IOException {
        twoDrives();
        shell.type("import", results.resolve("a"), "--name", "Drive");
        Shell piped = new Shell(shell.home(), shell.root(), Terminal.Attended.NONE, csv("piped", 9));
        assertThat(piped.type("import", "-", "--into", "last").err()).contains("imported into \"Drive\"");
        assertThat(piped.type("import", "-", "--into", "last").err()).contains("already in the catalogue");

        assertThat(names()).containsExactly("Drive");
        assertThat(values("Drive")).containsExactly(1.0, 2.0, 9.0);
        assertThat(shell.type("import", "-").err()).contains("standard input: it is empty");
        assertThat(shell.type("import", results, "--into", 1, "--by-folder").code())
                .isEqualTo(2);
        assertThat(shell.type("import", results, "--into", 99).code()).isEqualTo(2);
    }

    @Test
    void twoProgramsInOneFileMayBeNamedAsOneDrive() throws IOException {
        shell.type("import", Prerequisites.sample("reported/hdparm-dd.txt"), "--name", "Server");

        assertThat(names()).containsExactly("Server");
        assertThat(megabytes("Server")).containsExactlyInAnyOrder(524.288, 429.497);
    }

    private void twoDrives() throws IOException {
        result("a/read.csv", "read", 1);
        result("a/sub/write.csv", "write", 2);
        result("b/read.csv", "read", 3);
        result("b/write.csv", "write", 4);
    }

    private Path result(String name, String run, int value) throws IOException {
        Path file = results.resolve(name).normalize();
        Files.createDirectories(file.getParent());
        return Files.writeString(file, csv(run, value));
    }

    private static String csv(String run, int value) {
        return "run,test,value,higher_is_better\n" + run + ",test " + value + "," + value + ",true\n";
    }

    private static void sparse(Path file) throws IOException {
        try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rw")) {
            open.setLength(200_000_001);
        }
    }

    private List<String> names() throws IOException {
        return shell.type("list", "--json").json().findValuesAsText("name");
    }

    private List<Double> values(String run) throws IOException {
        return figures(run, "value").toList();
    }

    private List<Double> megabytes(String run) throws IOException {
        return figures(run, "bytesPerSecond")
                .map(bytes -> Math.rint(bytes / 1000) / 1000)
                .toList();
    }

    private Stream<Double> figures(String run, String field) throws IOException {
        return shell.type("show", run, "--json").json().path("results").findValues(field).stream()
                .map(JsonNode::asDouble);
    }
}
