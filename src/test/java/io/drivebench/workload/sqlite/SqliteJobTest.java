package io.drivebench.workload.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.drivebench.model.TestSpec;
import io.drivebench.testing.Prerequisites;
import io.drivebench.workload.Choices;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SqliteJobTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void theBundledLibraryDoesTheSameWorkAndSaysSo(Journal journal) throws Exception {
        SqliteJob.Outcome outcome =
                new SqliteJob(folder.toString(), 1, 7, journal, true).run(totals -> {}, new BundledSqlite());

        assertThat(outcome.bundled()).isTrue();
        assertThat(outcome.syncCall()).isNotEqualTo("fdatasync");
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("benchmark-1.db"));
                ResultSet found = connection
                        .createStatement()
                        .executeQuery("SELECT count(*), journal_mode FROM pts1, pragma_journal_mode")) {
            assertThat(found.getInt(1)).isEqualTo(7);
            assertThat(found.getString(2)).isEqualToIgnoringCase(journal.name());
        }
    }

    @Test
    void aFailureOfTheSystemsLibraryCarriesItsMessage() {
        Prerequisites.linux();
        SqliteJob job = new SqliteJob(folder.resolve("missing").toString(), 1, 1, Journal.DELETE, true);

        assertThatThrownBy(() -> job.run(totals -> {}))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("unable to open database file");
    }

    @Test
    void aWriteAheadLogIsAnotherTest() {
        SqliteWorkload sqlite = new SqliteWorkload();

        assertThat(sqlite.description(Choices.of(sqlite, TestSpec.parse("sqlite"))))
                .isEqualTo("Threads / Copies: 1");
        assertThat(sqlite.description(Choices.of(sqlite, TestSpec.parse("sqlite:journal=wal"))))
                .isEqualTo("Threads / Copies: 1 - Journal: WAL");
    }
}
