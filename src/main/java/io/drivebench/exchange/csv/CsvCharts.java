package io.drivebench.exchange.csv;

import io.drivebench.exchange.common.ByteUnits;
import io.drivebench.exchange.common.PublishedNames;
import io.drivebench.exchange.common.ResultFile;
import io.drivebench.exchange.common.UnitNames;
import io.drivebench.exchange.csv.CsvTable.Row;
import io.drivebench.match.Source;
import io.drivebench.model.Direction;
import io.drivebench.model.Result;
import io.drivebench.support.Items;
import io.drivebench.support.Quantities;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which chart a row of a CSV belongs to, and what that is called. It is worked out once for rows that name it alike. */
final class CsvCharts {
    private static final String MEGABYTES = "MB/s";
    /** Spreadsheets save truth values in the user's language. */
    private static final Pattern YES = Pattern.compile(
            "(?iu)true|t|yes|y|1|hib|higher|wahr|vrai|verdadero|verdadeiro|vero|waar|sant|sand|tosi|prawda|pravda|igaz|истина");

    private static final Pattern NO = Pattern.compile(
            "(?iu)false|f|no|n|0|lib|lower|falsch|faux|falso|onwaar|falskt|falsk|epätosi|fałsz|nepravda|hamis|ложь");
    private static final List<CsvColumn> CHART =
            List.of(CsvColumn.TEST, CsvColumn.VERSION, CsvColumn.DESCRIPTION, CsvColumn.UNIT, CsvColumn.ARGUMENTS);
    private static final List<CsvColumn> NAMING =
            Items.concat(CHART, List.of(CsvColumn.HIGHER_IS_BETTER, CsvColumn.IDENTIFIER));

    /**
     * A chart as some rows name it.
     *
     * @param scale what their figures are multiplied by, to be in its unit
     * @param entries how many it has so far, however their rows name it
     */
    record Chart(Result named, double scale, AtomicInteger entries) {
        Result nextEntry() {
            return PublishedNames.with(named, Source.ENTRY, entries.getAndIncrement());
        }
    }

    private record Place(int position, AtomicInteger entries) {}

    private final CsvTable table;
    private final ResultFile file;
    private final Set<List<String>> mixed;
    private final Map<List<String>, Chart> byNaming = new HashMap<>();
    private final Map<List<String>, Place> places = new HashMap<>();
    private final Map<List<Object>, String> spellings = new HashMap<>();

    CsvCharts(CsvTable table, ResultFile file) {
        this.table = table;
        this.file = file;
        mixed = testsInSeveralUnits(table);
    }

    /** Ask in the order of the rows, since the first spelling and the first place hold. */
    Chart of(Row row) {
        return byNaming.computeIfAbsent(naming(row), absent -> chart(row));
    }

    boolean hasSeveralUnits() {
        return !mixed.isEmpty();
    }

    private static List<String> naming(Row row) {
        return Items.map(NAMING, row::get);
    }

    private Chart chart(Row typed) {
        Row row = table.has(CsvColumn.FORMAT_VERSION) ? typed : respelled(typed);
        Double bytes = mixed.contains(test(row)) ? bytesPerUnit(row) : null;
        if (bytes != null) {
            Map<CsvColumn, String> cells = new EnumMap<>(row.cells());
            cells.put(CsvColumn.UNIT, MEGABYTES);
            row = new Row(row.line(), cells);
        }
        int next = places.size();
        Place place =
                places.computeIfAbsent(Items.map(CHART, row::get), absent -> new Place(next, new AtomicInteger()));
        return new Chart(named(row, place.position()), bytes == null ? 1 : bytes / Quantities.MB, place.entries());
    }

    /** Those that somebody typed in MB/s here and in GB/s there, which would make two charts. */
    private static Set<List<String>> testsInSeveralUnits(CsvTable table) {
        if (table.has(CsvColumn.FORMAT_VERSION) || table.has(CsvColumn.BYTES_PER_UNIT)) {
            return Set.of();
        }
        Map<List<String>, Double> first = new HashMap<>();
        Set<List<String>> mixed = new HashSet<>();
        Set<List<String>> seen = new HashSet<>();
        for (Row row : Items.filter(table.rows(), any -> seen.add(naming(any)))) {
            Double bytes = bytesPerUnit(row);
            Double earlier = bytes == null ? null : first.putIfAbsent(test(row), bytes);
            if (earlier != null && !earlier.equals(bytes)) {
                mixed.add(test(row));
            }
        }
        return mixed;
    }

    private static List<String> test(Row row) {
        return Items.map(
                CHART, column -> column == CsvColumn.UNIT ? "" : row.get(column).toLowerCase(Locale.ROOT));
    }

    private static @Nullable Double bytesPerUnit(Row row) {
        return ByteUnits.of("", UnitNames.usual(row.get(CsvColumn.UNIT)), 0);
    }

    /** In a table that somebody typed, capitals make no other chart, and a rate or a time tells its own direction. */
    private Row respelled(Row row) {
        Map<CsvColumn, String> cells = new EnumMap<>(row.cells());
        for (CsvColumn column : List.of(CsvColumn.TEST, CsvColumn.DESCRIPTION)) {
            List<Object> key = List.of(column, row.get(column).toLowerCase(Locale.ROOT));
            cells.put(column, spellings.computeIfAbsent(key, absent -> row.get(column)));
        }
        String unit = row.get(CsvColumn.UNIT);
        cells.put(
                CsvColumn.UNIT,
                spellings.computeIfAbsent(
                        List.of(CsvColumn.UNIT, UnitNames.key(unit)), absent -> UnitNames.usual(unit)));
        Direction implied = UnitNames.direction(unit);
        if (row.get(CsvColumn.HIGHER_IS_BETTER).isEmpty() && implied != Direction.NONE) {
            cells.put(CsvColumn.HIGHER_IS_BETTER, String.valueOf(implied == Direction.HIGHER_IS_BETTER));
        }
        return new Row(row.line(), cells);
    }

    private Result named(Row row, int position) {
        String test = row.get(CsvColumn.TEST);
        String description = row.get(CsvColumn.DESCRIPTION);
        Direction direction = direction(row);
        Result named = table.has(CsvColumn.VERSION)
                ? PublishedNames.result(
                        test, row.get(CsvColumn.VERSION), description, row.get(CsvColumn.UNIT), direction, position)
                : PublishedNames.split(test, description, row.get(CsvColumn.UNIT), direction, position);
        String identifier = row.get(CsvColumn.IDENTIFIER);
        if (!identifier.isEmpty()) {
            named = PublishedNames.with(
                    named, Source.IDENTIFIER, identifier.equals(CsvColumn.AUXILIARY) ? "" : identifier);
        }
        return row.get(CsvColumn.ARGUMENTS).isEmpty()
                ? named
                : PublishedNames.with(named, Source.ARGUMENTS, row.get(CsvColumn.ARGUMENTS));
    }

    private Direction direction(Row row) {
        String cell = row.get(CsvColumn.HIGHER_IS_BETTER);
        if (YES.matcher(cell).matches()) {
            return Direction.HIGHER_IS_BETTER;
        }
        if (NO.matcher(cell).matches()) {
            return Direction.LOWER_IS_BETTER;
        }
        if (!cell.isEmpty()) {
            throw file.damaged(
                    row.line(), "higher_is_better is " + ResultFile.quote(cell) + ", not true, false or empty");
        }
        return Direction.NONE;
    }
}
