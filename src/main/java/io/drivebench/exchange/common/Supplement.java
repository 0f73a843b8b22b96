package io.drivebench.exchange.common;

import io.drivebench.match.Source;
import io.drivebench.model.Measurement;
import io.drivebench.model.Result;
import io.drivebench.model.Score;
import io.drivebench.model.Warning;
import io.drivebench.support.Ordered;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What we know of a value beyond what a composite.xml, a CSV row or the plain JSON shape has a place for.
 *
 * @param test the test of ours that the value stands for, as typed on the command line
 */
public record Supplement(
        @Nullable String test,
        @Nullable String metric,
        @Nullable Integer n,
        @Nullable Double standardError,
        @Nullable Double bytesPerUnit,
        @Nullable List<Warning> warnings) {

    /** The measurement of one result, with these facts added. */
    public Measurement applyTo(Measurement measurement) {
        Result result = measurement.results().get(0);
        Score score = result.score();
        if (score != null && score.trials().isEmpty()) {
            score = new Score(
                    score.value(), List.of(), n == null ? 0 : Math.max(0, n), standardError, score.min(), score.max());
        }
        Map<String, String> source = result.source();
        if (test != null && !test.isBlank() && metric != null && !metric.isBlank()) {
            source = Ordered.with(source, Source.FORMAT, Source.DRIVEBENCH);
            source = Ordered.with(source, Source.TEST, test);
            source = Ordered.with(source, Source.METRIC, metric);
        }
        Double bytes = bytesPerUnit == null || bytesPerUnit <= 0 ? result.bytesPerUnit() : bytesPerUnit;
        return measurement.toBuilder()
                .warnings(warnings == null ? List.of() : warnings)
                .results(List.of(result.with()
                        .score(score)
                        .bytesPerUnit(bytes)
                        .source(source)
                        .build()))
                .build();
    }
}
