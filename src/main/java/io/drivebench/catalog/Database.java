package io.drivebench.catalog;

import io.drivebench.support.Failures;
import io.drivebench.support.OwnerOnly;
import io.drivebench.support.Quantities;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/** One connection to the file, used in whole transactions by one thread at a time. */
final class Database implements AutoCloseable {
    private static final int BUSY_MILLIS = 30_000;
    private static final int SMALLEST_DATABASE = 512;
    /** A larger file is checked before the first write only, so that listing stays quick. */
    private static final long CHECK_AT_ONCE_BYTES = 4 * Quantities.MIB;

    @FunctionalInterface
    interface Work<T> {
        T run() throws SQLException, IOException;
    }

    @FunctionalInterface
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException, IOException;
    }

    private final Path file;
    private final Connection connection;
    private boolean checked;
    private int depth;

    Database(Path file) {
        this.file = file;
        try {
            if (Files.isDirectory(file)) {
                throw CatalogException.unreachable(file, "it is a folder", null);
            }
            long size = Files.exists(file) ? Files.size(file) : 0;
            if (size > 0 && size < SMALLEST_DATABASE) {
                // SQLite would take a file of one byte for an empty database, and overwrite it.
                throw CatalogException.damaged(file, "it is not an SQLite database");
            }
            OwnerOnly.createFolders(file.resolveSibling(""));
            createIfMissing(file);
            // The default rollback journal keeps the catalogue one file that can be copied, and opens on a read-only
            // disk.
            SQLiteConfig config = new SQLiteConfig();
            config.setBusyTimeout(BUSY_MILLIS);
            config.enforceForeignKeys(true);
            // Otherwise the driver follows every insert with a query of its own.
            config.setGetGeneratedKeys(false);
            connection = config.createConnection("jdbc:sqlite:" + file.toUri());
        } catch (SQLException e) {
            throw CatalogException.of(file, e);
        } catch (IOException e) {
            throw CatalogException.unreachable(file, Failures.describe(e), e);
        }
    }

    /** SQLite would make it readable by all. The journal takes the mode of this file. */
    private static void createIfMissing(Path file) throws IOException {
        try {
            OwnerOnly.createFile(file);
        } catch (FileAlreadyExistsException e) {
            // It keeps its mode, since it may be shared.
        }
    }

    Path file() {
        return file;
    }

    void checkIfSmall() {
        if (file.toFile().length() <= CHECK_AT_ONCE_BYTES) {
            check();
        }
    }

    /** Refuses a damaged file, which a write could damage further. */
    synchronized void check() {
        if (!checked
                && !read(() -> query("PRAGMA quick_check(1)", row -> row.getString(1)))
                        .equals(List.of("ok"))) {
            throw CatalogException.damaged(file, "it fails SQLite's integrity check");
        }
        checked = true;
    }

    <T> T read(Work<T> work) {
        return transaction("BEGIN", work);
    }

    <T> T write(Work<T> work) {
        check();
        return transaction("BEGIN IMMEDIATE", work);
    }

    <T> List<T> query(String sql, RowReader<T> reader, @Nullable Object... arguments) throws SQLException, IOException {
        try (PreparedStatement statement = prepare(sql, arguments);
                ResultSet rows = statement.executeQuery()) {
            List<T> all = new ArrayList<>();
            while (rows.next()) {
                all.add(reader.read(rows));
            }
            return all;
        }
    }

    long number(String sql, @Nullable Object... arguments) throws SQLException, IOException {
        return query(sql, row -> row.getLong(1), arguments).get(0);
    }

    /** Returns the number of rows changed. */
    int execute(String sql, @Nullable Object... arguments) throws SQLException {
        try (PreparedStatement statement = prepare(sql, arguments)) {
            return statement.executeUpdate();
        }
    }

    /** Prepares the statement once, and runs it with each list of arguments. */
    void executeEach(String sql, List<List<Object>> rows) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (List<Object> arguments : rows) {
                bind(statement, arguments.toArray());
                statement.addBatch();
            }
            statement.executeBatch();
        }
    }

    synchronized void copyTo(Path copy) {
        try {
            createIfMissing(copy);
            execute("VACUUM INTO ?", copy.toString());
        } catch (IOException e) {
            throw CatalogException.unreachable(copy, Failures.describe(e), e);
        } catch (SQLException e) {
            throw CatalogException.of(copy, e);
        }
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw CatalogException.of(file, e);
        }
    }

    private synchronized <T> T transaction(String begin, Work<T> work) {
        boolean outermost = depth++ == 0;
        boolean committed = false;
        try {
            if (outermost) {
                execute(begin);
            }
            T answer = work.run();
            if (outermost) {
                execute("COMMIT");
                committed = true;
            }
            return answer;
        } catch (SQLException e) {
            throw CatalogException.of(file, e);
        } catch (IOException e) {
            throw CatalogException.damaged(file, "a stored run cannot be read");
        } finally {
            depth--;
            if (outermost && !committed) {
                rollBack();
            }
        }
    }

    private void rollBack() {
        try {
            execute("ROLLBACK");
        } catch (SQLException e) {
            // SQLite has rolled back by itself, as it does on a full disk.
        }
    }

    private PreparedStatement prepare(String sql, @Nullable Object... arguments) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        bind(statement, arguments);
        return statement;
    }

    private static void bind(PreparedStatement statement, @Nullable Object[] arguments) throws SQLException {
        for (int i = 0; i < arguments.length; i++) {
            statement.setObject(i + 1, arguments[i]);
        }
    }
}
