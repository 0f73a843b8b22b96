package io.drivebench.support;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Changes values anywhere inside public records, so that a rule also holds for fields that are added later. */
public final class Records {
    /** What becomes of a value. */
    @FunctionalInterface
    public interface Rule {
        /** Returns the value, another of its type, or null to drop it from a list or an optional field. */
        @Nullable
        Object apply(String field, Object value);
    }

    private static final ClassValue<List<RecordComponent>> FIELDS = new ClassValue<>() {
        @Override
        protected List<RecordComponent> computeValue(Class<?> type) {
            List<RecordComponent> fields = List.of(type.getRecordComponents());
            // Otherwise each call first finds out who its caller is, which takes longer than the call.
            fields.forEach(field -> field.getAccessor().setAccessible(true));
            return fields;
        }
    };

    private Records() {}

    /** Applies the rule from the outside in, and copies only what changes. A dropped {@code double} becomes 0. */
    public static <T extends Record> T rewritten(T root, Class<T> type, Rule rule) {
        return type.cast(Objects.requireNonNull(rewrite("", root, rule)));
    }

    /** The same as {@link Class#getRecordComponents}, but kept, and quick to {@linkplain #read read}. */
    public static List<RecordComponent> fields(Class<?> type) {
        return FIELDS.get(type);
    }

    public static @Nullable Object read(RecordComponent field, Object record) {
        try {
            return field.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot read " + field, e);
        }
    }

    private static @Nullable Object rewrite(String field, @Nullable Object value, Rule rule) {
        Object ruled = value == null ? null : rule.apply(field, value);
        if (ruled instanceof List<?> list && !list.isEmpty()) {
            List<Object> items = new ArrayList<>();
            for (Object item : list) {
                Object changed = rewrite(field, item, rule);
                if (changed != null) {
                    items.add(changed);
                }
            }
            return items.equals(list) ? list : items;
        }
        if (ruled instanceof Map<?, ?> map && !map.isEmpty()) {
            Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
            map.forEach((key, item) -> entries.put(rewrite(field, key, rule), rewrite(field, item, rule)));
            return entries.equals(map) ? map : entries;
        }
        return ruled instanceof Record record ? rewriteFields(record, rule) : ruled;
    }

    private static Object rewriteFields(Record record, Rule rule) {
        List<RecordComponent> fields = fields(record.getClass());
        @Nullable Object[] values = new Object[fields.size()];
        boolean changed = false;
        for (int index = 0; index < values.length; index++) {
            RecordComponent field = fields.get(index);
            Object before = read(field, record);
            Object after = rewrite(field.getName(), before, rule);
            changed |= !Objects.equals(before, after);
            values[index] = after == null && field.getType() == double.class ? (Object) 0.0 : after;
        }
        if (!changed) {
            return record;
        }
        try {
            Class<?>[] types = fields.stream().map(RecordComponent::getType).toArray(Class<?>[]::new);
            return record.getClass().getConstructor(types).newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot copy a " + record.getClass(), e);
        }
    }
}
