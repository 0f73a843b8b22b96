package io.drivebench.exchange.csv;

import io.drivebench.exchange.common.Contents;
import io.drivebench.exchange.common.FormatReader;
import io.drivebench.exchange.common.ImportDetails;
import io.drivebench.exchange.common.MeasuredThrough;
import io.drivebench.exchange.common.Numbers;
import io.drivebench.exchange.common.PublishedNames;
import io.drivebench.exchange.common.ReaderNote;
import io.drivebench.exchange.common.ResultFile;
import io.drivebench.exchange.common.RunCollector;
import io.drivebench.exchange.common.Supplement;
import io.drivebench.exchange.csv.CsvTable.Row;
import io.drivebench.model.Direction;
import io.drivebench.model.Measurement;
import io.drivebench.model.Result;
import io.drivebench.model.Run;
import io.drivebench.model.Warning;
import io.drivebench.support.Items;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Our CSV, and any table with its first columns. */
public final class CsvReader implements FormatReader {
    private static final String ORIGIN = "csv";

    @Override
    public boolean recognises(ResultFile file) {
        return CsvTable.findHeader(file).isPresent();
    }

    @Override
    public Contents read(ResultFile file) {
        CsvTable table = new CsvTable(file, CsvTable.findHeader(file).orElseThrow());
        RunCollector runs = new RunCollector(ORIGIN);
        CsvCharts charts = new CsvCharts(table, file);
        Set<String> undirected = new LinkedHashSet<>();
        for (Row row : table.rows()) {
            check(row, file);
            CsvCharts.Chart chart = charts.of(row);
            Result named = chart.nextEntry();
            if (named.direction() == Direction.NONE
                    && !table.has(CsvColumn.FORMAT_VERSION)
                    && !row.get(CsvColumn.VALUE).isEmpty()) {
                undirected.add(named.title());
            }
            String run = row.get(CsvColumn.RUN);
            if (!runs.names().contains(run)) {
                runs.declare(Run.builder(run)
                        .details(MeasuredThrough.details(row.get(CsvColumn.MEASURED_THROUGH)))
                        .build());
            }
            runs.add(run, measurement(named, row, table, file, chart.scale()));
        }
        List<String> notes = new ArrayList<>();
        if (!undirected.isEmpty()) {
            notes.add(ReaderNote.NO_DIRECTION.text(
                    undirected.stream().map(ResultFile::quote).distinct().toList()));
        }
        if (charts.hasSeveralUnits()) {
            notes.add(ReaderNote.SEVERAL_UNITS.text());
        }
        return new Contents("Drivebench CSV", runs.runs(Map.of()), notes);
    }

    private static void check(Row row, ResultFile file) {
        if (Numbers.plain(row.get(CsvColumn.FORMAT_VERSION)).orElse(0) > CsvColumn.CURRENT_VERSION) {
            throw file.tooNew(row.get(CsvColumn.FORMAT_VERSION));
        }
        for (CsvColumn column : List.of(CsvColumn.RUN, CsvColumn.TEST)) {
            if (row.get(column).isEmpty()) {
                throw file.damaged(row.line(), "the " + column.header() + " cell is empty");
            }
        }
    }

    private static Measurement measurement(Result named, Row row, CsvTable table, ResultFile file, double scale) {
        DoubleUnaryOperator scaled = figure -> Numbers.inRange(figure * scale, file, row.line());
        Double value = figure(row, CsvColumn.VALUE, table, scaled);
        Result result = row.get(CsvColumn.TEXT).isEmpty() ? named : named.withText(row.get(CsvColumn.TEXT));
        if (value != null) {
            result = PublishedNames.scored(
                    named,
                    value,
                    Items.map(trials(row, table, file), scaled::applyAsDouble),
                    figure(row, CsvColumn.MIN, table, scaled),
                    figure(row, CsvColumn.MAX, table, scaled));
        }
        Double count = table.number(row, CsvColumn.N);
        Double error = figure(row, CsvColumn.STANDARD_ERROR, table, scaled);
        if ((count != null && (count < 0 || count != Math.rint(count))) || (error != null && error < 0)) {
            throw file.damaged(
                    row.line(), "n must be a whole number, and neither it nor standard_error can be negative");
        }
        List<Warning> warnings = Items.map(CsvColumn.items(row.get(CsvColumn.WARNINGS)), CsvReader::warning);
        String footnote = row.get(CsvColumn.FOOTNOTE);
        Supplement supplement = new Supplement(
                row.get(CsvColumn.SETTINGS),
                row.get(CsvColumn.METRIC),
                count == null ? null : count.intValue(),
                error,
                table.number(row, CsvColumn.BYTES_PER_UNIT),
                warnings);
        return supplement.applyTo(RunCollector.entry(result, row.get(CsvColumn.ERROR))
                .details(footnote.isEmpty() ? Map.of() : Map.of(ImportDetails.FOOTNOTE, footnote))
                .build());
    }

    private static Warning warning(String text) {
        String[] parts = text.split(": ", 2);
        return new Warning(parts[0], parts[parts.length - 1], "");
    }

    private static @Nullable Double figure(Row row, CsvColumn column, CsvTable table, DoubleUnaryOperator scaled) {
        Double typed = table.number(row, column);
        return typed == null ? null : Double.valueOf(scaled.applyAsDouble(typed));
    }

    /** A spreadsheet keeps a list as the text it was, but saves a single trial as a number of its own locale. */
    private static List<Double> trials(Row row, CsvTable table, ResultFile file) {
        List<String> trials = CsvColumn.items(row.get(CsvColumn.TRIALS));
        return Items.map(
                trials,
                trial -> trials.size() == 1 ? table.number(trial, row) : Numbers.prescribed(trial, file, row.line()));
    }
}
