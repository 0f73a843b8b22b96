package io.drivebench.catalog;

import io.drivebench.model.Extremes;
import io.drivebench.model.RunStatus;
import io.drivebench.model.RunSummary;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what lists show of a run, quickly enough for many thousands. */
final class SummaryRow {
    static final String SELECT = """
            SELECT id, name, status, owner, origin, started, seconds, drive, drive_id, file_system, plan_name,
                   workloads, results, notes, tags, price FROM run WHERE deleted IS NULL""";

    private static final Pattern USUAL_INSTANT =
            Pattern.compile("(\\d{4})-(\\d\\d)-(\\d\\d)T(\\d\\d):(\\d\\d):(\\d\\d)(?:\\.(\\d{3,9}))?Z");

    private SummaryRow() {}

    static RunSummary read(ResultSet row) throws SQLException, IOException {
        try {
            RunStatus status = RunStatus.valueOf(text(row, 3).toUpperCase(Locale.ROOT));
            String started = row.getString(6);
            Object price = row.getObject(16);
            return Extremes.listed(new RunSummary(
                    row.getLong(1),
                    text(row, 2),
                    status == RunStatus.RUNNING && !Owner.alive(row.getString(4)) ? RunStatus.INTERRUPTED : status,
                    text(row, 5),
                    started == null ? null : instant(started),
                    row.getDouble(7),
                    text(row, 8),
                    text(row, 9),
                    text(row, 10),
                    text(row, 11),
                    items(text(row, 12)),
                    row.getInt(13),
                    text(row, 14),
                    items(text(row, 15)),
                    price == null ? null : row.getDouble(16),
                    price instanceof String text ? text.substring(text.indexOf(' ') + 1) : null));
        } catch (IllegalArgumentException | DateTimeException e) {
            throw new IOException(e);
        }
    }

    /** The driver's {@code getString} takes several times as long. */
    private static String text(ResultSet row, int column) throws SQLException {
        return new String(row.getBytes(column), StandardCharsets.UTF_8);
    }

    private static List<String> items(String lines) {
        return lines.isEmpty() ? List.of() : List.of(lines.split("\n"));
    }

    /** {@link Instant#parse} is slow too, and is left the years that do not have four digits. */
    private static Instant instant(String text) {
        Matcher usual = USUAL_INSTANT.matcher(text);
        if (!usual.matches()) {
            return Instant.parse(text);
        }
        IntUnaryOperator part = group -> Integer.parseInt(text, usual.start(group), usual.end(group), 10);
        int nanos = usual.start(7) < 0 ? 0 : Integer.parseInt((usual.group(7) + "000000").substring(0, 9));
        return LocalDateTime.of(
                        part.applyAsInt(1),
                        part.applyAsInt(2),
                        part.applyAsInt(3),
                        part.applyAsInt(4),
                        part.applyAsInt(5),
                        part.applyAsInt(6),
                        nanos)
                .toInstant(ZoneOffset.UTC);
    }
}
