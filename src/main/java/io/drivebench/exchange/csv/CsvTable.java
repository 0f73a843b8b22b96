package io.drivebench.exchange.csv;

import io.drivebench.exchange.common.Numbers;
import io.drivebench.exchange.common.ResultFile;
import io.drivebench.model.Limits;
import io.drivebench.support.Items;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** The rows of our CSV, however a spreadsheet saved it: any delimiter and decimal mark, title rows, empty rows. */
final class CsvTable {
    private static final int HEADER_WITHIN_LINES = 100;
    private static final int LONGEST_HEADER = 4000;
    private static final Set<CsvColumn> NEEDED = Set.of(CsvColumn.RUN, CsvColumn.TEST, CsvColumn.VALUE);
    private static final List<CsvColumn> FRACTIONS =
            List.of(CsvColumn.VALUE, CsvColumn.STANDARD_ERROR, CsvColumn.MIN, CsvColumn.MAX);

    private static final Set<CsvColumn> FIGURES = EnumSet.of(
            CsvColumn.VALUE,
            CsvColumn.STANDARD_ERROR,
            CsvColumn.N,
            CsvColumn.MIN,
            CsvColumn.MAX,
            CsvColumn.HIGHER_IS_BETTER,
            CsvColumn.BYTES_PER_UNIT);
    private static final Pattern NOT_AVAILABLE = Pattern.compile("(?i)#?n/?a|nan|null|none|-");

    /** The header row: how many lines are above it, and its delimiter. */
    record Header(int linesAbove, char delimiter) {}

    record Row(long line, Map<CsvColumn, String> cells) {
        String get(CsvColumn column) {
            return Objects.requireNonNullElse(cells.get(column), "");
        }
    }

    private final ResultFile file;
    private final Header header;
    private final Map<CsvColumn, Integer> columns = new EnumMap<>(CsvColumn.class);
    private final List<Row> rows = new ArrayList<>();
    /** Names repeat from row to row, and are kept once. */
    private final Map<String, String> texts = new HashMap<>();

    private final Optional<Numbers.Mark> mark;
    private long trials;

    CsvTable(ResultFile file, Header header) {
        this.file = file;
        this.header = header;
        readRows();
        this.mark = rows.stream()
                .flatMap(row -> FRACTIONS.stream().map(row::get))
                .flatMap(cell -> Numbers.provenMark(cell).stream())
                .findFirst();
    }

    static Optional<Header> findHeader(ResultFile file) {
        List<String> lines = file.head().lines().limit(HEADER_WITHIN_LINES).toList();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            for (char delimiter : line.length() > LONGEST_HEADER ? new char[0] : new char[] {',', ';', '\t', '|'}) {
                Set<CsvColumn> named = Stream.of(
                                line.replace("\"", "").split(Pattern.quote(String.valueOf(delimiter)), -1))
                        .flatMap(cell -> CsvColumn.named(cell).stream())
                        .collect(Collectors.toSet());
                if (named.containsAll(NEEDED)) {
                    return Optional.of(new Header(index, delimiter));
                }
            }
        }
        return Optional.empty();
    }

    List<Row> rows() {
        return rows;
    }

    boolean has(CsvColumn column) {
        return columns.containsKey(column);
    }

    /** Null for an empty cell. */
    @Nullable
    Double number(Row row, CsvColumn column) {
        return row.get(column).isEmpty() ? null : number(row.get(column), row);
    }

    /** The file's other figures settle "1,234"; failing that, only a point between commas is safe to assume. */
    double number(String cell, Row row) {
        if (mark.isEmpty() && Numbers.readsEitherWay(cell) && (cell.contains(",") || header.delimiter() == ';')) {
            throw Numbers.ambiguous(cell, file, row.line());
        }
        OptionalDouble value = Numbers.parse(cell, mark.orElse(Numbers.Mark.POINT));
        if (value.isEmpty() && Numbers.provenMark(cell).isPresent()) {
            throw file.refused(
                    row.line(),
                    ResultFile.quote(cell) + " has another decimal mark than the figures before it",
                    "Use either points or commas throughout the file.");
        }
        return Numbers.inRange(value.orElseThrow(() -> Numbers.notANumber(cell, file, row.line())), file, row.line());
    }

    private void readRows() {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(header.delimiter())
                .setIgnoreSurroundingSpaces(true)
                .get();
        long line = header.linesAbove() + 1L;
        try (BufferedReader text = file.reader()) {
            for (int skipped = 0; skipped < header.linesAbove(); skipped++) {
                text.readLine();
            }
            CSVParser parser = format.parse(text);
            Iterator<CSVRecord> records = parser.iterator();
            List<String> names = records.next().toList();
            readHeader(names, line);
            line = header.linesAbove() + parser.getCurrentLineNumber() + 1;
            while (records.hasNext()) {
                List<String> cells = Items.map(Arrays.asList(records.next().values()), ResultFile::tidy);
                long start = line;
                line = header.linesAbove() + parser.getCurrentLineNumber() + 1;
                file.limit(parser.getRecordNumber(), ResultFile.MOST_LINES, "lines");
                take(cells, names.size(), start, !records.hasNext());
            }
        } catch (IOException | UncheckedIOException e) {
            throw file.damaged(line, "a quotation mark is unmatched or misplaced");
        }
    }

    private void readHeader(List<String> names, long line) {
        for (int index = 0; index < names.size(); index++) {
            Optional<CsvColumn> column = CsvColumn.named(names.get(index));
            if (column.isPresent() && columns.put(column.get(), index) != null) {
                throw file.damaged(
                        line, "two columns are called " + column.get().header());
            }
        }
    }

    private void take(List<String> cells, int width, long line, boolean last) {
        Map<CsvColumn, String> named = new EnumMap<>(CsvColumn.class);
        columns.forEach((column, index) -> {
            if (index < cells.size() && !cells.get(index).isEmpty()) {
                named.put(column, content(column, CsvColumn.unguard(cells.get(index))));
            }
        });
        Row row = new Row(line, named);
        boolean repeatsHeader = Items.find(NEEDED, column -> !column.name().equalsIgnoreCase(row.get(column)))
                .isEmpty();
        boolean unfinished = last && cells.size() < width && !file.endsWithLineBreak();
        int filled = Items.filter(cells, cell -> !cell.isEmpty()).size();
        // A lone cell is a caption or a remark.
        if (filled == 0
                || repeatsHeader
                || (filled == 1 && !unfinished && !cells.get(0).contains(String.valueOf(header.delimiter())))) {
            return;
        }
        boolean tooMany = cells.size() > width && cells.stream().skip(width).anyMatch(cell -> !cell.isEmpty());
        if (tooMany || unfinished || cells.size() <= columns.getOrDefault(CsvColumn.VALUE, 0)) {
            throw file.damaged(line, "this row has " + cells.size() + " cells, and the header has " + width);
        }
        rows.add(row);
        String list = row.get(CsvColumn.TRIALS);
        trials += list.isEmpty() ? 0 : 1 + Numbers.separators(list, '|');
        file.limit(rows.size(), Limits.VALUES, "values");
        file.limit(trials, Limits.TRIALS, "trials");
    }

    private String content(CsvColumn column, String cell) {
        if (FIGURES.contains(column)) {
            return Character.isDigit(cell.charAt(0))
                            || !NOT_AVAILABLE.matcher(cell).matches()
                    ? cell
                    : "";
        }
        return column == CsvColumn.TRIALS ? cell : texts.computeIfAbsent(cell, first -> first);
    }
}
