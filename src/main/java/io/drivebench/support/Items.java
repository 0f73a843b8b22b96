package io.drivebench.support;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * The one-step pipelines. Order is kept, and the lists are immutable. The busiest are loops, because the application runs
 * without the optimising compiler, and setting up a stream then costs more than a short list's work.
 */
public final class Items {
    private Items() {}

    public static <T, R> List<R> map(Collection<T> items, Function<? super T, R> mapper) {
        List<R> mapped = new ArrayList<>(items.size());
        for (T item : items) {
            mapped.add(mapper.apply(item));
        }
        return Collections.unmodifiableList(mapped);
    }

    public static <T> List<T> filter(Collection<T> items, Predicate<? super T> kept) {
        List<T> found = new ArrayList<>();
        for (T item : items) {
            if (kept.test(item)) {
                found.add(item);
            }
        }
        return Collections.unmodifiableList(found);
    }

    public static <T, R> List<R> flatMap(Collection<T> items, Function<? super T, Collection<R>> parts) {
        List<R> all = new ArrayList<>();
        for (T item : items) {
            all.addAll(parts.apply(item));
        }
        return Collections.unmodifiableList(all);
    }

    public static <T> Optional<T> find(Collection<T> items, Predicate<? super T> wanted) {
        for (T item : items) {
            if (wanted.test(item)) {
                return Optional.of(item);
            }
        }
        return Optional.empty();
    }

    /** The stripped pieces that are not empty. */
    public static List<String> split(String text, String regex) {
        return filter(map(List.of(text.split(regex, -1)), String::strip), piece -> !piece.isEmpty());
    }

    public static <T> List<T> concat(Collection<? extends T> first, Collection<? extends T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return Collections.unmodifiableList(both);
    }

    public static <T> String join(String separator, Collection<T> items, Function<? super T, String> text) {
        return String.join(separator, map(items, text));
    }

    /** Joins the parts that are not empty. */
    public static String joinPresent(String separator, String... parts) {
        return String.join(separator, filter(List.of(parts), part -> !part.isEmpty()));
    }

    public static <T> double sum(Collection<T> items, ToDoubleFunction<? super T> measure) {
        return items.stream().mapToDouble(measure).sum();
    }

    /** 0 if there are no items. */
    public static <T> double max(Collection<T> items, ToDoubleFunction<? super T> measure) {
        return items.stream().mapToDouble(measure).max().orElse(0);
    }

    /** The groups are in the order of their first items. */
    public static <T, K> Map<K, List<T>> grouped(Collection<T> items, Function<? super T, K> key) {
        return items.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }
}
