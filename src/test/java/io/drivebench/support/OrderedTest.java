package io.drivebench.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OrderedTest {
    @Test
    void behavesAsALinkedHashMapAtEverySize() {
        Map<String, Integer> expected = new LinkedHashMap<>();
        Map<String, Integer> grown = Map.of();
        for (int step = 0; step < 60; step++) {
            String key = "key " + (step % 3 == 2 ? step / 2 : -step);
            for (int value : new int[] {0, step}) {
                expected.put(key, value);
                grown = Ordered.with(grown, key, value);
            }
            for (Map<String, Integer> map : List.of(grown, Ordered.copyOf(expected))) {
                assertThat(map)
                        .containsExactlyEntriesOf(expected)
                        .isEqualTo(expected)
                        .hasSameHashCodeAs(expected);
                assertThat(map.get("absent")).isNull();
                assertThat(map).doesNotContainKey("absent");
            }
        }
    }

    @Test
    void aCopyNeverChanges() {
        Map<String, Integer> original = new LinkedHashMap<>(Map.of("a", 1));
        Map<String, Integer> copy = Ordered.copyOf(original);

        original.put("a", 2);
        assertThat(Ordered.with(copy, "a", 3)).containsEntry("a", 3);

        assertThat(copy).isEqualTo(Map.of("a", 1));
        assertThatThrownBy(() -> copy.put("b", 1)).isInstanceOf(UnsupportedOperationException.class);
        assertThatThrownBy(() -> copy.remove("a")).isInstanceOf(UnsupportedOperationException.class);
    }
}
