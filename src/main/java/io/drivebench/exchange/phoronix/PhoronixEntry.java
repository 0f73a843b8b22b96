package io.drivebench.exchange.phoronix;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.drivebench.exchange.common.ByteUnits;
import io.drivebench.exchange.common.ImportDetails;
import io.drivebench.exchange.common.Numbers;
import io.drivebench.exchange.common.PublishedNames;
import io.drivebench.exchange.common.ResultFile;
import io.drivebench.exchange.common.RunCollector;
import io.drivebench.exchange.common.StrictJson;
import io.drivebench.exchange.common.Supplement;
import io.drivebench.exchange.common.XmlElement;
import io.drivebench.match.Source;
import io.drivebench.model.Measurement;
import io.drivebench.model.Result;
import io.drivebench.model.Series;
import io.drivebench.support.Items;
import io.drivebench.support.Json;
import io.drivebench.support.Quantities;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run's value in one result of a composite.xml. */
final class PhoronixEntry {
    /** Our own key in an entry's JSON, which the suite carries along unread. */
    static final String OURS = "drivebench";

    static final String COMPILER_OPTIONS = "Compiler options";

    private static final Set<String> SERIES_FORMATS =
            Set.of("LINE_GRAPH", "FILLED_LINE_GRAPH", "SCATTER_PLOT", "HORIZONTAL_BOX_PLOT");
    private static final Pattern VERDICT = Pattern.compile("(?i)(PASS|FAIL|TRUE|FALSE)[A-Z, ]*");
    private static final Pattern COMMA = Pattern.compile(",");
    private static final Pattern NO_VALUE = Pattern.compile("(?i)|NAN|-?INF");

    private static final String EXACT = "drivebench-exact";
    private static final int LEAST_DIGITS = 4;
    private static final int LEAST_DECIMALS = 2;

    private final ResultFile file;
    private final XmlElement entry;
    private final JsonNode json;

    PhoronixEntry(ResultFile file, XmlElement entry) {
        this.file = file;
        this.entry = entry;
        this.json = json(entry.child("JSON"), file);
    }

    static JsonNode json(XmlElement element, ResultFile file) {
        try {
            return Json.MAPPER.readTree(element.text());
        } catch (JsonProcessingException e) {
            throw file.damaged(element.line(), "the JSON in this element is not well-formed");
        }
    }

    Measurement measurement(Result chart) {
        boolean failed = NO_VALUE.matcher(entry.text("Value")).matches();
        List<Double> times = figures(json.path("test-run-times"));
        Map<String, String> details = new LinkedHashMap<>();
        JsonNode compiler = json.path("compiler-options");
        String command = compiler.path("compiler").asText("") + " "
                + compiler.path("compiler-options").asText("");
        details.put(COMPILER_OPTIONS, command.strip());
        details.put(ImportDetails.FOOTNOTE, json.path("install-footnote").asText(""));
        details.values().removeIf(String::isEmpty);
        Measurement measurement = RunCollector.entry(
                        failed ? chart : withValue(chart), json.path("error").asText(""))
                .trialSeconds(times)
                .seconds(Items.sum(times, Double::doubleValue))
                .details(details)
                .build();
        return json.has(OURS) ? supplement().applyTo(measurement) : measurement;
    }

    private Supplement supplement() {
        return StrictJson.convert(
                json.path(OURS),
                Supplement.class,
                cause -> file.damaged(entry.child("JSON").line(), cause));
    }

    private Result withValue(Result chart) {
        String value = entry.text("Value");
        String format = Source.get(chart, Source.DISPLAY_FORMAT);
        if (format.equals("IMAGE_COMPARISON")) {
            return chart.withText("An image, which is not kept");
        }
        if (format.endsWith("PASS_FAIL") || VERDICT.matcher(value).matches()) {
            return chart.withText(value);
        }
        // Some other writers give a line graph its mean as the value, and its samples as trials.
        boolean sampled = SERIES_FORMATS.contains(format)
                && (value.contains(",") || entry.text("RawString").isEmpty());
        if (sampled || value.indexOf(',') != value.lastIndexOf(',')) {
            return chart.withSeries(series(chart)).withBytesPerUnit(ByteUnits.of("", chart.unit(), 0));
        }
        return scored(chart);
    }

    private Result scored(Result chart) {
        XmlElement raw = entry.child("RawString");
        List<Double> trials =
                Items.map(Items.split(raw.text(), ":"), trial -> Numbers.prescribed(trial, file, raw.line()));
        double shown = Numbers.prescribed(
                entry.text("Value"), file, entry.child("Value").line());
        double value = exact("Value", shown, json);
        return PublishedNames.scored(
                chart,
                value,
                trials,
                first("min-result", Comparator.naturalOrder()),
                first("max-result", Comparator.reverseOrder()));
    }

    private @Nullable Double first(String field, Comparator<Double> order) {
        List<Double> figures = figures(json.path(field));
        return figures.isEmpty() ? null : exact(field, Collections.min(figures, order), json);
    }

    private Series series(Result chart) {
        XmlElement value = entry.child("Value");
        double[] samples = COMMA.splitAsStream(value.text())
                .map(String::strip)
                .mapToDouble(sample -> sample.isEmpty() ? -1 : Numbers.prescribed(sample, file, value.line()))
                .map(sample -> sample < 0 ? Double.NaN : sample)
                .toArray();
        boolean drive =
                Stream.of(chart.title(), chart.description()).anyMatch(name -> name.startsWith("Drive Temperature"));
        return new Series(drive ? Series.TEMPERATURE : "samples", chart.unit(), new double[0], samples);
    }

    /** A number, a list of them, or a text of them joined by colons; these only annotate, so others are dropped. */
    private static List<Double> figures(JsonNode node) {
        if (node.isMissingNode()) {
            return List.of();
        }
        return (node.isArray() ? node.valueStream() : Stream.of(node))
                .flatMap(item -> Stream.of(item.asText("").split(":", -1)))
                .flatMapToDouble(text -> Numbers.plain(text.strip()).stream())
                .boxed()
                .toList();
    }

    /** The suite prints every digit that a file has, so ours are rounded, and kept whole in the entry's JSON. */
    static String rounded(String field, double figure, ObjectNode json) {
        double shown = round(figure);
        if (shown != figure) {
            json.withObjectProperty(EXACT).put(field, figure);
        }
        return Quantities.plain(shown);
    }

    /** The figure behind a field, unless the field has been edited since. */
    static double exact(String field, double shown, JsonNode json) {
        double exact = json.path(EXACT).path(field).asDouble(shown);
        return exact != shown && Double.isFinite(exact) && round(exact) == shown ? exact : shown;
    }

    private static double round(double figure) {
        BigDecimal whole = BigDecimal.valueOf(figure);
        int decimals = Math.max(LEAST_DECIMALS, LEAST_DIGITS - whole.precision() + whole.scale());
        return whole.setScale(decimals, RoundingMode.HALF_UP).doubleValue();
    }
}
