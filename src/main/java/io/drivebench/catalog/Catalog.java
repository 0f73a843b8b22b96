package io.drivebench.catalog;

import io.drivebench.model.DataSize;
import io.drivebench.model.Limits;
import io.drivebench.model.Price;
import io.drivebench.model.Run;
import io.drivebench.model.RunSummary;
import io.drivebench.model.Target;
import io.drivebench.support.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Every run, in one SQLite file that several threads and processes can have open. Each method is one transaction and
 * throws {@link CatalogException} when the file cannot be used.
 */
public final class Catalog implements AutoCloseable {
    private static final int MOST_REPEATS = 15;

    /** A part of an import: the run that holds it, and how it got there. */
    public record Imported(RunSummary run, Import.Outcome outcome) {}

    /** The parts of all imports in their order, and how to take them out again. */
    public record Stored(List<Imported> parts, Undo undo) {}

    private final Database database;
    private final RunTable runs;
    private final ComparisonTable comparisons;
    private final AtomicLong ownWrites = new AtomicLong();

    private Catalog(Database database) {
        this.database = database;
        this.runs = new RunTable(database);
        this.comparisons = new ComparisonTable(database);
    }

    /** Creates the file if need be. One that is damaged, foreign or from a newer version is refused and left alone. */
    public static Catalog open(Path file) {
        return open(file, Schema.CURRENT);
    }

    static Catalog open(Path file, Schema schema) {
        Database database = new Database(file.toAbsolutePath());
        try {
            schema.applyTo(database);
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
        return new Catalog(database);
    }

    /** Changes whenever this or another process has written; cheap enough to poll. */
    public long revision() {
        return ownWrites.get() + database.read(() -> database.number("PRAGMA data_version"));
    }

    /** Returns the run with its id, and with a suffix if its name was taken. */
    public Run add(Run run) {
        return write(() -> runs.insert(run, null));
    }

    /**
     * Stores a run's present state, writing only what has changed. Name, notes, tags and price stay as the user left
     * them. A run stored as running reads as interrupted once this process is gone.
     */
    public void update(Run run) {
        if (!write(() -> runs.update(run))) {
            throw RunTable.noSuchRun(String.valueOf(run.id()));
        }
    }

    /** Adds all or nothing; what an earlier import of the same content brought is not added again. */
    public Stored addImports(List<Import> imports) {
        return write(() -> {
            Revision revision = new Revision(database, runs);
            Intake intake = new Intake(runs, revision);
            List<Imported> all = new ArrayList<>();
            for (Import one : imports) {
                all.addAll(intake.store(one));
            }
            return new Stored(all, revision.undo());
        });
    }

    /** Every run, in the order added. */
    public List<RunSummary> list() {
        return database.read(() -> runs.summaries("1 ORDER BY id"));
    }

    /** The runs on one drive, oldest first. */
    public List<RunSummary> history(String driveId) {
        return database.read(() -> runs.summaries("drive_id = ? AND drive_id <> '' ORDER BY started, id", driveId));
    }

    /** The latest runs of these runs' drives, which show how much each varies from run to run. */
    public List<Run> repeatsOf(List<Run> compared) {
        List<Run> repeats = new ArrayList<>();
        List<String> drives = compared.stream()
                .flatMap(run -> Optional.ofNullable(run.target()).stream())
                .map(Target::driveId)
                .distinct()
                .toList();
        for (String drive : drives) {
            for (RunSummary one : database.read(() -> runs.latest(drive, MOST_REPEATS))) {
                repeats.add(compared.stream()
                        .filter(run -> run.id() == one.id())
                        .findFirst()
                        .orElseGet(() -> database.read(() -> runs.load(one))));
            }
        }
        return repeats;
    }

    /** The run with this id or, failing that, this name; failing that too, "last" is the one added last. */
    public RunSummary find(String idOrName) {
        return database.read(() -> {
            List<RunSummary> found =
                    idOrName.matches("[1-9]\\d{0,17}") ? runs.summaries("id = ?", Long.parseLong(idOrName)) : List.of();
            if (found.isEmpty()) {
                found = runs.summaries("name = ?", idOrName.strip());
            }
            if (found.isEmpty() && idOrName.equals("last")) {
                found = runs.summaries("1 ORDER BY id DESC LIMIT 1");
            }
            return found.stream().findFirst().orElseThrow(() -> RunTable.noSuchRun(idOrName));
        });
    }

    public Run load(long id) {
        return load(List.of(id)).get(0);
    }

    /** In the order asked for. More than the {@link Limits} allow is refused before it fills the memory. */
    public List<Run> load(List<Long> ids) {
        requireOpenable(ids);
        List<Run> loaded = new ArrayList<>();
        DataSize size = DataSize.NONE;
        for (long id : ids) {
            Run run = database.read(() -> runs.load(runs.summary(id)));
            size = size.plus(List.of(run));
            size.requireOpenable();
            loaded.add(run);
        }
        return List.copyOf(loaded);
    }

    /** Refuses, without reading them, runs that are plainly too much to open together. */
    public void requireOpenable(List<Long> ids) {
        database.read(() -> runs.size(ids)).requireOpenable();
    }

    /** Returns the name that it got, which has a suffix if the wanted one was taken. */
    public String rename(long id, String name) {
        return write(() -> {
            String unused = runs.unusedName(name, id);
            database.execute(
                    "UPDATE run SET name = ? WHERE id = ?",
                    unused,
                    runs.summary(id).id());
            return unused;
        });
    }

    public void annotate(long id, String notes, List<String> tags, @Nullable Price price) {
        write(() -> database.execute(
                "UPDATE run SET notes = ?, tags = ?, price = ? WHERE id = ?",
                notes,
                RunTable.lines(tags),
                RunTable.column(price),
                runs.summary(id).id()));
    }

    /** Hides the runs for 30 days, after which a later delete removes them. One that is being measured is refused. */
    public Undo delete(List<Long> ids) {
        return write(() -> {
            Revision revision = new Revision(database, runs);
            revision.delete(ids);
            return revision.undo();
        });
    }

    /**
     * The first run takes in the tests, notes and tags of the others, which are deleted.
     *
     * @param name null to keep the first's
     */
    public Undo merge(List<Long> ids, @Nullable String name) {
        List<Long> distinct = ids.stream().distinct().toList();
        if (distinct.size() < 2) {
            throw new UsageException("A merge needs two different runs or more.", "Name the run to keep first.");
        }
        return write(() -> {
            Revision revision = new Revision(database, runs);
            revision.merge(distinct, List.of(), List.of(), name);
            return revision.undo();
        });
    }

    /** Returns the runs that are back as they were. */
    public List<Long> undo(Undo change) {
        return write(() -> new Revision(database, runs).revert(change));
    }

    /** Replaces one of the same name. */
    public void saveComparison(SavedComparison comparison) {
        write(() -> comparisons.save(comparison));
    }

    public List<SavedComparison> comparisons() {
        return database.read(comparisons::all);
    }

    public void deleteComparison(String name) {
        write(() -> comparisons.delete(name));
    }

    /** Refuses a damaged file. Opening does this only for a small one, so a run asks before it starts. */
    public void check() {
        database.check();
    }

    @Override
    public void close() {
        database.close();
    }

    private <T> T write(Database.Work<T> work) {
        T answer = database.write(work);
        ownWrites.incrementAndGet();
        return answer;
    }
}
