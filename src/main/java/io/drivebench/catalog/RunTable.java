package io.drivebench.catalog;

import io.drivebench.match.Matching;
import io.drivebench.model.Change;
import io.drivebench.model.DataSize;
import io.drivebench.model.DriveHealth;
import io.drivebench.model.Measurement;
import io.drivebench.model.MissingSensor;
import io.drivebench.model.Plan;
import io.drivebench.model.Price;
import io.drivebench.model.Result;
import io.drivebench.model.Run;
import io.drivebench.model.RunFailure;
import io.drivebench.model.RunStatus;
import io.drivebench.model.RunSummary;
import io.drivebench.model.SystemDescription;
import io.drivebench.model.Target;
import io.drivebench.support.Items;
import io.drivebench.support.Json;
import io.drivebench.support.UsageException;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs to rows and back. Every method runs inside its caller's transaction. */
final class RunTable {
    /** What a run was given, apart from the row that lists read. */
    record Setup(
            @Nullable Plan plan,
            @Nullable Target target,
            SystemDescription system,
            Map<String, String> details,
            @Nullable RunFailure failure,
            @Nullable MissingSensor missingSensor,
            @Nullable List<DriveHealth> health,
            @Nullable Change change) {}

    private final Database database;
    private final SeriesTable series;
    /** A run is saved after each trial, when only one of its measurements has changed. */
    private volatile IdentityHashMap<Measurement, String> lastJson = new IdentityHashMap<>();

    RunTable(Database database) {
        this.database = database;
        this.series = new SeriesTable(database);
    }

    Run insert(Run run, @Nullable String fingerprints) throws SQLException, IOException {
        String name = unusedName(run.name(), 0);
        database.execute("""
                INSERT INTO run (name, status, origin, seconds, drive, drive_id, file_system, plan_name, workloads,
                                 results, notes, tags, price, fingerprint)
                VALUES (?, '', ?, 0, '', '', '', '', '', 0, ?, ?, ?, ?)""", name, run.origin(), run.notes(), lines(run.tags()), column(run.cost()), fingerprints);
        Run stored = run.toBuilder()
                .id(database.number("SELECT last_insert_rowid()"))
                .name(name)
                .build();
        update(stored);
        return stored;
    }

    /** False if there is no such run. */
    boolean update(Run run) throws SQLException {
        Target target = run.target();
        int found = database.execute(
                """
                UPDATE run SET status = ?, owner = ?, started = ?, seconds = ?, drive = ?, drive_id = ?,
                               file_system = ?, plan_name = ?, workloads = ?, results = ? WHERE id = ?""",
                run.status().id(),
                run.status() == RunStatus.RUNNING ? Owner.current() : null,
                run.started() == null ? null : run.started().toString(),
                run.seconds(),
                target != null ? target.label() : run.system().hardware().getOrDefault("Disk", ""),
                target != null ? target.driveId() : "",
                target != null ? target.volume().fileSystem() : run.system().fileSystem(),
                run.plan() == null ? "" : run.plan().name(),
                lines(Matching.workloadsOf(run)),
                values(run),
                run.id());
        if (found == 0) {
            return false;
        }
        database.execute(
                "INSERT INTO setup VALUES (?1, ?2) ON CONFLICT DO UPDATE SET json = ?2 WHERE json <> ?2",
                run.id(),
                Json.write(new Setup(
                        run.plan(),
                        target,
                        run.system(),
                        run.details(),
                        run.storedFailure(),
                        run.storedMissingSensor(),
                        run.health(),
                        run.change())));
        saveMeasurements(run.id(), run.measurements());
        series.save(run.id(), run.series());
        return true;
    }

    private void saveMeasurements(long runId, List<Measurement> measurements) throws SQLException {
        IdentityHashMap<Measurement, String> written = new IdentityHashMap<>(measurements.size());
        List<List<Object>> rows = new ArrayList<>();
        for (Measurement measurement : measurements) {
            String known = lastJson.get(measurement);
            String json = known == null ? Json.write(measurement) : known;
            written.put(measurement, json);
            rows.add(List.of(runId, rows.size(), json));
        }
        database.executeEach(
                "INSERT INTO measurement VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET json = ?3 WHERE json <> ?3",
                rows);
        lastJson = written;
        database.execute("DELETE FROM measurement WHERE run_id = ? AND position >= ?", runId, measurements.size());
    }

    /** Stores all of a run that is there, with what the user says of it. */
    void replace(Run run, List<String> fingerprints) throws SQLException, IOException {
        update(run);
        database.execute(
                "UPDATE run SET name = ?, origin = ?, notes = ?, tags = ?, price = ?, fingerprint = ? WHERE id = ?",
                unusedName(run.name(), run.id()),
                run.origin(),
                run.notes(),
                lines(run.tags()),
                column(run.cost()),
                fingerprints.isEmpty() ? null : lines(fingerprints),
                run.id());
    }

    /** One for each imported part of a run. */
    List<String> fingerprints(long id) throws SQLException, IOException {
        return database.query(
                        "SELECT coalesce(fingerprint, '') FROM run WHERE id = ?",
                        row -> row.getString(1).lines().toList(),
                        id)
                .get(0);
    }

    /** The id of the oldest run that holds each imported part. */
    Map<String, Long> byFingerprint() throws SQLException, IOException {
        Map<String, Long> holders = new HashMap<>();
        for (Map.Entry<String, Long> run : database.query(
                "SELECT fingerprint, id FROM run WHERE fingerprint IS NOT NULL AND deleted IS NULL ORDER BY id",
                row -> Map.entry(row.getString(1), row.getLong(2)))) {
            run.getKey().lines().forEach(fingerprint -> holders.putIfAbsent(fingerprint, run.getValue()));
        }
        return holders;
    }

    RunSummary summary(long id) throws SQLException, IOException {
        return summaries("id = ?", id).stream().findFirst().orElseThrow(() -> noSuchRun(String.valueOf(id)));
    }

    static UsageException noSuchRun(String idOrName) {
        return new UsageException(
                "The catalogue has no run \"" + idOrName + "\".", "\"drivebench list\" shows the ids and names.");
    }

    /** The runs that are not deleted and meet a condition, which may end in ORDER BY. */
    List<RunSummary> summaries(String condition, Object... arguments) throws SQLException, IOException {
        return database.query(SummaryRow.SELECT + " AND " + condition, SummaryRow::read, arguments);
    }

    /** The end of a drive's history, oldest first. */
    List<RunSummary> latest(String driveId, int most) throws SQLException, IOException {
        return summaries("""
                id IN (SELECT id FROM run WHERE deleted IS NULL AND drive_id = ? AND drive_id <> ''
                       ORDER BY started DESC, id DESC LIMIT ?) ORDER BY started, id""", driveId, most);
    }

    /** A lower bound, known without reading the runs. */
    DataSize size(List<Long> ids) throws SQLException, IOException {
        return database.query("""
                        SELECT total(max(results, (SELECT count(*) FROM measurement WHERE run_id = run.id))),
                               total((SELECT total(length(y)) / 8 FROM series WHERE run_id = run.id))
                        FROM run WHERE id IN (SELECT value FROM json_each(?))""", row -> new DataSize(ids.size(), row.getLong(1), 0, row.getLong(2)), Json.write(ids))
                .get(0);
    }

    Run load(RunSummary row) throws SQLException, IOException {
        Setup setup = database
                .query(
                        "SELECT json FROM setup WHERE run_id = ?",
                        json -> Json.read(json.getString(1), Setup.class),
                        row.id())
                .stream()
                .findFirst()
                .orElseThrow(() -> new IOException("no setup"));
        List<Measurement> measurements = database.query(
                "SELECT json FROM measurement WHERE run_id = ? ORDER BY position",
                json -> Json.MAPPER.readValue(json.getBytes(1), Measurement.class),
                row.id());
        return new Run(
                row.id(),
                row.name(),
                row.status(),
                row.origin(),
                row.started(),
                row.seconds(),
                setup.plan(),
                setup.target(),
                setup.system(),
                measurements,
                series.load(row.id()),
                setup.details(),
                row.notes(),
                row.tags(),
                row.price(),
                row.currency(),
                setup.failure(),
                setup.missingSensor(),
                setup.health(),
                setup.change());
    }

    /** With its name at full length, which lists shorten, so that it can be stored again. */
    Run loadUncut(long id) throws SQLException, IOException {
        Run run = load(summary(id));
        return run.toBuilder()
                .name(database.query("SELECT name FROM run WHERE id = ?", row -> row.getString(1), id)
                        .get(0))
                .build();
    }

    /** The wanted name, or that with " (2)", " (3)" ... if a run other than {@code self} has it. */
    String unusedName(String wanted, long self) throws SQLException, IOException {
        String stem = wanted.isBlank() ? "Run" : wanted.strip();
        Set<String> taken = new HashSet<>(database.query(
                "SELECT name FROM run WHERE deleted IS NULL AND name >= ?1 AND name < ?1 || ' )' AND id <> ?2",
                row -> row.getString(1),
                stem,
                self));
        String name = stem;
        for (int n = 2; taken.contains(name); n++) {
            name = stem + " (" + n + ")";
        }
        return name;
    }

    /** The amount, or with a currency a text such as "60.0 £", which SQLite also reads as that amount. */
    static @Nullable Object column(@Nullable Price price) {
        return price == null
                ? null
                : price.currency() == null ? price.amount() : price.amount() + " " + price.currency();
    }

    /** A list as one text, an item a line. */
    static String lines(List<String> items) {
        return items.stream()
                .flatMap(String::lines)
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .distinct()
                .collect(Collectors.joining("\n"));
    }

    private static int values(Run run) {
        return run.measurements().stream()
                .mapToInt(measurement ->
                        Items.filter(measurement.results(), Result::hasValue).size())
                .sum();
    }
}
