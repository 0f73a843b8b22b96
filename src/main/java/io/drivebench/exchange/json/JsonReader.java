package io.drivebench.exchange.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectReader;
import io.drivebench.exchange.common.Contents;
import io.drivebench.exchange.common.FormatReader;
import io.drivebench.exchange.common.ImportDetails;
import io.drivebench.exchange.common.MeasuredThrough;
import io.drivebench.exchange.common.PublishedNames;
import io.drivebench.exchange.common.ResultFile;
import io.drivebench.exchange.common.RunCollector;
import io.drivebench.exchange.common.StrictJson;
import io.drivebench.exchange.common.Supplement;
import io.drivebench.match.Source;
import io.drivebench.model.Direction;
import io.drivebench.model.Measurement;
import io.drivebench.model.Result;
import io.drivebench.model.Run;
import io.drivebench.model.RunStatus;
import io.drivebench.model.Warning;
import io.drivebench.support.DrivebenchException;
import io.drivebench.support.Items;
import io.drivebench.support.Json;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Our own JSON: the whole runs where it carries them, else what the plain shape says. */
public final class JsonReader implements FormatReader {
    private static final String ORIGIN = "json";
    /** Room for a remark and a code fence, as in a copy from a chat. */
    private static final int LINES_ABOVE = 10;

    private static final Pattern SIGN = Pattern.compile("\"(runs|results|drivebench)\"\\s*:");

    @Override
    public boolean recognises(ResultFile file) {
        return file.linesBefore("{") <= LINES_ABOVE && SIGN.matcher(file.head()).find();
    }

    @Override
    public Contents read(ResultFile file) {
        JsonDocument document;
        try {
            JsonDocument parsed = parse(file);
            document = StrictJson.checked(parsed, cause -> file.refused(cause, "Export the comparison again."));
        } catch (JsonProcessingException e) {
            throw file.damaged(StrictJson.line(e), StrictJson.cause(e));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        JsonDocument.Archive archive = document.drivebench();
        List<Run> runs = archive == null ? plain(document, file) : Items.map(archive.runs(), JsonReader::detached);
        return new Contents("Drivebench JSON", runs, List.of());
    }

    /** Beside whole runs, the plain shape would only hold every value a second time, so they are looked for first. */
    private static JsonDocument parse(ResultFile file) throws IOException {
        ObjectReader json = Json.MAPPER.reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
        try (JsonParser checked = new CheckingJsonParser(document(file), file)) {
            JsonDocument.RunsOnly whole = json.readValue(checked, JsonDocument.RunsOnly.class);
            return whole.drivebench() != null ? whole.document() : json.readValue(document(file), JsonDocument.class);
        } catch (JsonMappingException e) {
            // Jackson wraps whatever its parser throws.
            if (e.getCause() instanceof DrivebenchException refusal) {
                throw refusal;
            }
            throw e;
        }
    }

    /** What is around the document is blanked, not dropped, so that line numbers hold. */
    private static Reader document(ResultFile file) {
        if (file.head().stripLeading().startsWith("{")) {
            return file.reader();
        }
        int above = file.linesBefore("{");
        return new StringReader("\n".repeat(above)
                + file.reader()
                        .lines()
                        .skip(above)
                        .takeWhile(line -> !line.startsWith("```"))
                        .collect(Collectors.joining("\n")));
    }

    private static Run detached(Run run) {
        return run.toBuilder().id(0).status(ended(run.status())).build();
    }

    private static RunStatus ended(RunStatus status) {
        return status == RunStatus.RUNNING ? RunStatus.INTERRUPTED : status;
    }

    private static List<Run> plain(JsonDocument document, ResultFile file) {
        RunCollector runs = new RunCollector(ORIGIN);
        Map<Long, String> names = new HashMap<>();
        for (JsonDocument.RunLine line : orEmpty(document.runs())) {
            runs.declare(run(line));
            names.put(line.id(), line.name());
        }
        int position = 0;
        for (JsonDocument.Chart chart : orEmpty(document.results())) {
            Result named = named(chart, position++);
            int entry = 0;
            for (JsonDocument.Value value : Stream.concat(chart.values().stream(), orEmpty(chart.failures()).stream())
                    .toList()) {
                String run = value.run() == null ? names.get(value.runId()) : value.run();
                if (run == null) {
                    throw file.refused(
                            "a value of " + ResultFile.quote(chart.title()) + " names no run",
                            "Give it a \"run\" field.");
                }
                // Only the whole runs hold a series' samples.
                if (value.series() == null) {
                    runs.add(run, measurement(PublishedNames.with(named, Source.ENTRY, entry++), value));
                }
            }
        }
        return runs.runs(Map.of(
                ImportDetails.TITLE, orEmpty(document.title()),
                ImportDetails.DESCRIPTION, orEmpty(document.description())));
    }

    private static Run run(JsonDocument.RunLine line) {
        RunStatus status = Stream.of(RunStatus.values())
                .filter(known -> known.id().equals(line.status()))
                .findFirst()
                .orElse(RunStatus.COMPLETE);
        return Run.builder(line.name())
                .status(ended(status))
                .started(line.started())
                .seconds(Objects.requireNonNullElse(line.seconds(), 0.0))
                .tags(orEmpty(line.tags()))
                .notes(orEmpty(line.notes()))
                .price(line.price())
                .currency(line.currency())
                .details(MeasuredThrough.details(orEmpty(line.measuredThrough())))
                .build();
    }

    private static Result named(JsonDocument.Chart chart, int position) {
        Boolean higher = chart.higherIsBetter();
        return PublishedNames.result(
                chart.title(),
                orEmpty(chart.version()),
                orEmpty(chart.description()),
                orEmpty(chart.unit()),
                higher == null ? Direction.NONE : Direction.of(higher),
                position);
    }

    private static Measurement measurement(Result named, JsonDocument.Value value) {
        Double figure = value.value();
        Result result = named.withText(value.text());
        Double bytesPerUnit = null;
        if (figure != null) {
            result = PublishedNames.scored(named, figure, orEmpty(value.trials()), value.min(), value.max());
            if (value.bytesPerSecond() != null && figure > 0 && result.bytesPerUnit() != null) {
                bytesPerUnit = Math.rint(value.bytesPerSecond() / figure);
            }
        }
        List<Warning> warnings = Items.map(
                orEmpty(value.warnings()),
                doubt -> new Warning(doubt.code(), orEmpty(doubt.message()), orEmpty(doubt.advice())));
        return new Supplement(value.test(), value.metric(), value.n(), value.standardError(), bytesPerUnit, warnings)
                .applyTo(RunCollector.entry(result, orEmpty(value.error())).build());
    }

    private static <T> List<T> orEmpty(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }

    private static String orEmpty(@Nullable String text) {
        return text == null ? "" : text;
    }
}
