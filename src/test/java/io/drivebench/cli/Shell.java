package io.drivebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.drivebench.services.Services;
import io.drivebench.settings.AppFolders;
import io.drivebench.support.Json;
import io.drivebench.system.SystemRoot;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Types commands, in this JVM, against a home folder of its own. */
record Shell(Path home, SystemRoot root, Terminal.Attended attended, String typed) {
    record Answer(int code, String out, String err) {
        JsonNode json() throws IOException {
            assertThat(code).as(err).isZero();
            return Json.MAPPER.readTree(out);
        }
    }

    Shell(Path home, SystemRoot root) {
        this(home, root, Terminal.Attended.NONE, "");
    }

    Shell atTerminal(String answer) {
        return new Shell(home, root, new Terminal.Attended(true, true, true), answer);
    }

    Answer type(Object... words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(typed.getBytes(StandardCharsets.UTF_8)),
                new PrintStream(out, true, StandardCharsets.UTF_8),
                new PrintStream(err, true, StandardCharsets.UTF_8),
                attended);
        AppFolders folders = AppFolders.under(home);
        int code = new DrivebenchCommand(
                        terminal,
                        catalog -> new Services(folders, catalog.orElse(folders.catalog()), root),
                        services -> -1)
                .execute(Stream.of(words).map(String::valueOf).toArray(String[]::new));
        Answer answer = new Answer(code, text(out), text(err));
        assertThat(answer.err()).doesNotContain("\tat ", "Exception", "unforeseen");
        return answer;
    }

    private static String text(ByteArrayOutputStream printed) {
        return printed.toString(StandardCharsets.UTF_8).replace(System.lineSeparator(), "\n");
    }
}
