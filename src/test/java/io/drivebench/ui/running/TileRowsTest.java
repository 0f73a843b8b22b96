package io.drivebench.ui.running;

import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.model.TestSpec;
import io.drivebench.plan.TestGroup;
import io.drivebench.support.Items;
import io.drivebench.workload.Workloads;
import java.util.List;
import org.junit.jupiter.api.Test;

class TileRowsTest {
    @Test
    void aReadStandsLeftOfItsWriteWhereverTheyAreInThePlan() {
        assertThat(rows(
                        "sqlite",
                        "io:pattern=rand-write,block=4k",
                        "io:pattern=seq-read",
                        "io:pattern=rand-read,block=4k",
                        "io:pattern=seq-write",
                        "io:pattern=rand-mixed",
                        "fs-mark"))
                .containsExactly(List.of(0), List.of(3, 1), List.of(2, 4), List.of(5, 6));
    }

    @Test
    void aCappedWriteStandsBesideItsRead() {
        assertThat(rows(
                        "io:pattern=seq-read",
                        "io:pattern=rand-read,block=4k",
                        "io:pattern=seq-write,cap=4g",
                        "io:pattern=rand-write,block=4k,cap=1g"))
                .containsExactly(List.of(0, 2), List.of(1, 3));
    }

    @Test
    void aSweepHasARowToItself() {
        assertThat(rows("sqlite", "io:depth=1", "io:depth=2", "io:depth=4", "io:pattern=seq-write,depth=1"))
                .containsExactly(List.of(0), List.of(1), List.of(4));
    }

    private static List<List<Integer>> rows(String... tests) {
        List<TestGroup> groups = TestGroup.of(Items.map(List.of(tests), TestSpec::parse), Workloads.builtIn());
        return Items.map(
                TileRows.of(groups, TestGroup::isSweep),
                row -> Items.map(row, group -> group.indexes().get(0)));
    }
}
