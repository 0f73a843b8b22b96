package io.drivebench.exchange.common;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import io.drivebench.support.DrivebenchException;
import io.drivebench.support.Json;
import io.drivebench.support.Records;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads our records from JSON that came from outside, where Jackson alone would let nulls and NaNs in. */
public final class StrictJson {
    private record Field(RecordComponent component, boolean optional) {}

    /** Reflection parses the annotations anew at each call, which would take most of a large import's time. */
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return Records.fields(type).stream()
                    .map(component ->
                            new Field(component, component.getAnnotatedType().isAnnotationPresent(Nullable.class)))
                    .toList();
        }
    };

    private StrictJson() {}

    public static <T> T convert(JsonNode node, Class<T> type, Function<String, DrivebenchException> failure) {
        try {
            return checked(Json.MAPPER.treeToValue(node, type), failure);
        } catch (JsonProcessingException e) {
            throw failure.apply(cause(e));
        }
    }

    public static <T> T checked(@Nullable T value, Function<String, DrivebenchException> failure) {
        if (value == null) {
            throw failure.apply("a value is missing");
        }
        check(value, "", failure);
        return value;
    }

    /** Jackson's complaint without its class names. */
    public static String cause(JsonProcessingException failure) {
        if (isTruncated(failure)) {
            return "the file ends in the middle of the JSON";
        }
        if (failure instanceof JsonMappingException mapping) {
            if (mapping.getCause() instanceof JsonProcessingException inner) {
                return cause(inner);
            }
            String field = mapping.getPath().stream()
                    .map(JsonMappingException.Reference::getFieldName)
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining("."));
            return (field.isEmpty() ? "the document" : ResultFile.quote(field))
                    + (mapping instanceof MismatchedInputException
                            ? " holds the wrong kind of value"
                            : " is incomplete");
        }
        return "the JSON is not well-formed ("
                + failure.getOriginalMessage().replaceFirst("(?s)(: | \\(for |\\n).*", "") + ")";
    }

    public static boolean isTruncated(JsonProcessingException failure) {
        return failure instanceof JsonEOFException
                || String.valueOf(failure.getOriginalMessage()).startsWith("Unexpected end-of-input");
    }

    public static int line(JsonProcessingException failure) {
        return failure.getLocation() == null ? 1 : failure.getLocation().getLineNr();
    }

    private static void check(@Nullable Object value, String field, Function<String, DrivebenchException> failure) {
        if (value == null) {
            throw failure.apply(ResultFile.quote(field) + " is missing");
        } else if (value instanceof Double number && !Double.isFinite(number)) {
            throw failure.apply(ResultFile.quote(field) + " is not a number");
        } else if (value instanceof Collection<?> items) {
            items.forEach(item -> check(item, field, failure));
        } else if (value instanceof Map<?, ?> map) {
            check(map.values(), field, failure);
        } else if (value instanceof Record) {
            for (Field own : FIELDS.get(value.getClass())) {
                RecordComponent component = own.component();
                Object part = Records.read(component, value);
                if (part != null || !own.optional()) {
                    check(part, component.getName(), failure);
                }
            }
        }
    }
}
