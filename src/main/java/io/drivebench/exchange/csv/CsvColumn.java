package io.drivebench.exchange.csv;

import io.drivebench.exchange.common.ResultFile;
import io.drivebench.support.Items;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The columns of our CSV, in order. The first eight are enough to import; only run, test and value are needed. */
enum CsvColumn {
    RUN,
    TEST,
    DESCRIPTION,
    UNIT,
    HIGHER_IS_BETTER,
    VALUE,
    STANDARD_ERROR,
    N,
    MIN,
    MAX,
    TRIALS,
    BYTES_PER_UNIT,
    TEXT,
    ERROR,
    WARNINGS,
    FOOTNOTE,
    VERSION,
    IDENTIFIER,
    ARGUMENTS,
    SETTINGS,
    METRIC,
    FORMAT_VERSION,
    MEASURED_THROUGH;

    static final int CURRENT_VERSION = 1;
    /** Between trials and between warnings: no spreadsheet takes such a list for a number or a date. */
    static final String SEPARATOR = " | ";
    /** In the identifier column, since an empty cell means that it is not known. */
    static final String AUXILIARY = "auxiliary";

    private static final Pattern LIST = Pattern.compile(SEPARATOR, Pattern.LITERAL);
    private static final Pattern FORMULA = Pattern.compile("'*[\\s]*[-=+@].*|'*[\\t\\r].*", Pattern.DOTALL);

    String header() {
        return name().toLowerCase(Locale.ROOT);
    }

    static Optional<CsvColumn> named(String header) {
        String name = ResultFile.tidy(header).replaceAll("[\\s-]+", "_");
        return Stream.of(values())
                .filter(column -> column.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** The trials or warnings in a cell. */
    static List<String> items(String cell) {
        List<String> pieces = cell.isEmpty() ? List.of() : List.of(LIST.split(cell));
        return Items.filter(Items.map(pieces, String::strip), piece -> !piece.isEmpty());
    }

    /** An apostrophe keeps a spreadsheet from computing the text. */
    static String guard(String text) {
        return FORMULA.matcher(text).matches() ? "'" + text : text;
    }

    static String unguard(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).matches() ? cell.substring(1) : cell;
    }
}
