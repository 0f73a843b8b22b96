package io.drivebench.exchange.common;

import io.drivebench.match.RawIo;
import io.drivebench.match.Source;
import io.drivebench.model.Direction;
import io.drivebench.model.Result;
import io.drivebench.model.Score;
import io.drivebench.support.Ordered;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Results named as on a published page, where the program's version follows the title: "SQLite 3.41.2". */
public final class PublishedNames {
    /** A bare number is a version only after PostgreSQL: it is part of the name in "Left 4 Dead 2". */
    private static final Pattern VERSIONED =
            Pattern.compile("(.*\\S) (v?\\d\\w*[.-]\\w\\S*|\\d{4,}|(?<=PostgreSQL |pgbench )\\d+)");

    private PublishedNames() {}

    public static Result split(String heading, String description, String unit, Direction direction, int position) {
        Matcher versioned = VERSIONED.matcher(heading);
        return versioned.matches()
                ? result(versioned.group(1), versioned.group(2), description, unit, direction, position)
                : result(heading, "", description, unit, direction, position);
    }

    public static Result result(
            String title, String version, String description, String unit, Direction direction, int position) {
        Map<String, String> source = new LinkedHashMap<>();
        source.put(Source.FORMAT, version.isEmpty() && RawIo.isTitle(title) ? Source.DRIVEBENCH : Source.PHORONIX);
        source.put(Source.POSITION, String.valueOf(position));
        if (!version.isEmpty()) {
            source.put(Source.VERSION, version);
        }
        return Result.named("", title, description, unit, direction).withSource(source);
    }

    /** The value stands as printed, whatever its trials add up to. */
    public static Result scored(
            Result chart, double value, List<Double> trials, @Nullable Double min, @Nullable Double max) {
        Score score =
                trials.isEmpty() ? Score.of(value) : Score.ofTrials(trials).withValue(value);
        return scored(chart, score.withRange(min, max));
    }

    public static Result scored(Result chart, Score score) {
        return chart.with()
                .score(score)
                .bytesPerUnit(ByteUnits.of(chart.title(), chart.unit(), score.value()))
                .build();
    }

    public static Result with(Result result, String key, Object value) {
        return result.withSource(Ordered.with(result.source(), key, value.toString()));
    }
}
