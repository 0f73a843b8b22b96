package io.drivebench.exchange.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import io.drivebench.exchange.common.Numbers;
import io.drivebench.exchange.common.ResultFile;
import io.drivebench.model.Limits;
import io.drivebench.support.Json;
import java.io.IOException;
import java.io.Reader;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Refuses a later version, too much data and extreme figures as they pass, before our JSON fills the memory. */
final class CheckingJsonParser extends JsonParserDelegate {
    private static final Set<String> FIGURES = Set.of(
            "value",
            "trials",
            "standardError",
            "min",
            "max",
            "bytesPerUnit",
            "values",
            "positions",
            "price",
            "seconds");

    private record Limit(long most, String things) {}

    private static final Limit VALUES = new Limit(Limits.VALUES, "values");
    private static final Limit SAMPLES = new Limit(Limits.SAMPLES, "samples");
    private static final Limit TRIALS = new Limit(Limits.TRIALS, "trials");
    private static final Limit RUNS = new Limit(Limits.RUNS, "runs");
    private static final Limit OTHERS = new Limit(Limits.TRIALS, "items in one kind of list");

    private final ResultFile file;
    /** An export has each value twice, in the plain shape and in its run, so each depth is counted alone. */
    private final Map<String, Map<Integer, long[]>> counts = new HashMap<>();

    CheckingJsonParser(Reader document, ResultFile file) throws IOException {
        super(Json.MAPPER.createParser(document));
        this.file = file;
    }

    @Override
    public @Nullable JsonToken nextToken() throws IOException {
        JsonToken token = delegate.nextToken();
        if (token != null && token != JsonToken.FIELD_NAME && !token.isStructEnd()) {
            check(token);
        }
        return token;
    }

    /** The delegate would pass over them unchecked. */
    @Override
    public JsonParser skipChildren() throws IOException {
        if (isExpectedStartArrayToken() || isExpectedStartObjectToken()) {
            JsonStreamContext outside = getParsingContext().getParent();
            while (getParsingContext() != outside) {
                nextToken();
            }
        }
        return this;
    }

    private void check(JsonToken value) throws IOException {
        JsonStreamContext place = value.isStructStart() ? getParsingContext().getParent() : getParsingContext();
        if (!value.isNumeric() && !place.inArray()) {
            return;
        }
        String field = Objects.requireNonNullElse((place.inArray() ? place.getParent() : place).getCurrentName(), "");
        if (value.isNumeric() && FIGURES.contains(field)) {
            if (!Limits.inRange(getDoubleValue())) {
                throw Numbers.outOfRange(
                        getDoubleValue(), file, currentTokenLocation().getLineNr());
            }
        } else if (value == JsonToken.VALUE_NUMBER_INT
                && field.equals("version")
                && place.pathAsPointer().toString().equals("/drivebench/version")
                && getDoubleValue() > JsonDocument.Archive.VERSION) {
            throw file.tooNew(getText());
        }
        if (place.inArray()) {
            Limit limit = limit(field, value);
            long[] count = counts.computeIfAbsent(field, unused -> new HashMap<>())
                    .computeIfAbsent(place.getNestingDepth(), unused -> new long[1]);
            file.limit(++count[0], limit.most(), limit.things());
        }
    }

    private static Limit limit(String list, JsonToken item) {
        return switch (list) {
            case "values" -> item.isStructStart() ? VALUES : SAMPLES;
            case "failures", "results", "measurements" -> VALUES;
            case "positions" -> SAMPLES;
            case "trials" -> TRIALS;
            case "runs" -> RUNS;
            default -> OTHERS;
        };
    }
}
