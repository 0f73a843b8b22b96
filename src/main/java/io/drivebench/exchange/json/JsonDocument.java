package io.drivebench.exchange.json;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import io.drivebench.model.Extent;
import io.drivebench.model.Run;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON that scripts read. Fields may be added, never renamed or removed; a missing value is left out. */
public record JsonDocument(
        @Nullable String title,
        @Nullable String description,
        @Nullable String author,
        @Nullable List<RunLine> runs,
        @Nullable List<Chart> results,
        @Nullable Map<String, Double> geometricMean,
        @Nullable Map<String, Integer> wins,
        @Nullable String summary,
        @Nullable Overall verdict,
        @Nullable Archive drivebench) {

    public record RunLine(
            @Nullable Long id,
            String name,
            @Nullable String status,
            @Nullable String origin,
            @Nullable Instant started,
            @Nullable Double seconds,
            @Nullable String drive,
            @Nullable String fileSystem,
            @Nullable String measuredThrough,
            @Nullable List<String> tags,
            @Nullable String notes,
            @Nullable Double price,
            @Nullable String currency,
            @Nullable List<AnswerLine> answers) {}

    public record AnswerLine(String question, String verdict, String text) {}

    /** The run in front against the next one; the outcome is "faster", "same" or "undecided". */
    public record Overall(
            String outcome,
            @Nullable String leader,
            @Nullable Double ratio,
            @Nullable Double low,
            @Nullable Double high) {}

    public record Chart(
            String title,
            @Nullable String description,
            @Nullable String unit,
            @Nullable Boolean higherIsBetter,
            @Nullable String version,
            @Nullable List<String> footnotes,
            List<Value> values,
            @Nullable List<Value> failures) {}

    public record Value(
            @Nullable String run,
            @Nullable Long runId,
            @Nullable Double value,
            @Nullable Integer n,
            @Nullable Double standardError,
            @Nullable Double bytesPerSecond,
            @Nullable List<Doubt> warnings,
            @Nullable List<Double> trials,
            @Nullable Double min,
            @Nullable Double max,
            @Nullable String text,
            @Nullable Extent series,
            @Nullable Extent temperature,
            @Nullable String error,
            @Nullable String test,
            @Nullable String metric) {}

    public record Doubt(
            String code, @Nullable String message, @Nullable String advice) {}

    /** The document without its plain shape. */
    @JsonIgnoreProperties(ignoreUnknown = true) // Otherwise Jackson keeps every token that it passes over.
    public record RunsOnly(@Nullable Archive drivebench) {
        JsonDocument document() {
            return new JsonDocument(null, null, null, null, null, null, null, null, null, drivebench);
        }
    }

    /** The runs as the catalogue holds them, so that an import loses nothing. */
    public record Archive(int version, List<Run> runs) {
        static final int VERSION = 1;
    }
}
