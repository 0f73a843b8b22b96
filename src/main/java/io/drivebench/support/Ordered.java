package io.drivebench.support;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Immutable copies of maps of immutable things, which keep their order as {@code Map.copyOf} does not. */
public final class Ordered {
    private static final int MOST_TO_SEARCH = 16;

    private Ordered() {}

    public static <K, V> Map<K, V> copyOf(Map<K, V> map) {
        if (map instanceof Small) {
            return map;
        }
        if (map.size() > MOST_TO_SEARCH) {
            return Collections.unmodifiableMap(new LinkedHashMap<>(map));
        }
        return map.isEmpty()
                ? Map.of()
                : new Small<>(map.keySet().toArray(), map.values().toArray());
    }

    /** A key that is there already keeps its place. */
    public static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
        if (map instanceof Small<K, V> small && small.size() < MOST_TO_SEARCH) {
            return small.with(key, value);
        }
        Map<K, V> copy = new LinkedHashMap<>(map);
        copy.put(key, value);
        return copyOf(copy);
    }

    /** Every result holds a map. This one takes a fifth of the memory, and a changed result need not copy it. */
    @SuppressWarnings("unchecked")
    private static final class Small<K, V> extends AbstractMap<K, V> {
        private final Object[] keys;
        private final Object[] values;
        /** Kept, since a test's options are the key of many look-ups; 0 until it is known. */
        private int hash;

        Small(Object[] keys, Object[] values) {
            this.keys = keys;
            this.values = values;
        }

        Small<K, V> with(K key, V value) {
            int place = placeOf(key);
            int size = Math.max(keys.length, place + 1);
            Small<K, V> copy = new Small<>(new Object[size], new Object[size]);
            System.arraycopy(keys, 0, copy.keys, 0, keys.length);
            System.arraycopy(values, 0, copy.values, 0, keys.length);
            copy.keys[place] = key;
            copy.values[place] = value;
            return copy;
        }

        @Override
        public @Nullable V get(@Nullable Object key) {
            int place = placeOf(key);
            return place < keys.length ? (V) values[place] : null;
        }

        @Override
        public boolean containsKey(@Nullable Object key) {
            return placeOf(key) < keys.length;
        }

        @Override
        public int size() {
            return keys.length;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return (other instanceof Small<?, ?> small
                            && Arrays.equals(keys, small.keys)
                            && Arrays.equals(values, small.values))
                    || super.equals(other);
        }

        @Override
        public int hashCode() {
            if (hash == 0) {
                hash = super.hashCode();
            }
            return hash;
        }

        @Override
        public Set<Entry<K, V>> entrySet() {
            return new AbstractSet<>() {
                @Override
                public int size() {
                    return keys.length;
                }

                @Override
                public Iterator<Entry<K, V>> iterator() {
                    return new Iterator<>() {
                        private int place;

                        @Override
                        public boolean hasNext() {
                            return place < keys.length;
                        }

                        @Override
                        public Entry<K, V> next() {
                            if (!hasNext()) {
                                throw new NoSuchElementException();
                            }
                            return new SimpleImmutableEntry<>((K) keys[place], (V) values[place++]);
                        }
                    };
                }
            };
        }

        /** The end, for a key that is not there. */
        private int placeOf(@Nullable Object key) {
            int place = 0;
            while (place < keys.length && !Objects.equals(key, keys[place])) {
                place++;
            }
            return place;
        }
    }
}
