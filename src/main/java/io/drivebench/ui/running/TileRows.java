package io.drivebench.ui.running;

import io.drivebench.model.TestSpec;
import io.drivebench.plan.TestGroup;
import io.drivebench.support.Items;
import io.drivebench.workload.io.IoWorkload;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Puts tiles into rows of two in the plan's order, with each read left of its write. */
final class TileRows {
    private TileRows() {}

    /** A wide group has its row to itself. */
    static List<List<TestGroup>> of(List<TestGroup> groups, Predicate<TestGroup> wide) {
        List<List<TestGroup>> rows = new ArrayList<>();
        List<TestGroup> left = new ArrayList<>(groups);
        boolean halfFree = false;
        while (!left.isEmpty()) {
            TestGroup next = left.remove(0);
            Optional<TestGroup> twin =
                    Items.find(left, other -> !wide.test(other) && (writesAs(other, next) || writesAs(next, other)));
            if (wide.test(next)) {
                rows.add(List.of(next));
                halfFree = false;
            } else if (twin.isPresent()) {
                left.remove(twin.get());
                rows.add(writesAs(twin.get(), next) ? List.of(next, twin.get()) : List.of(twin.get(), next));
                halfFree = false;
            } else {
                rows.add(halfFree ? List.of(rows.remove(rows.size() - 1).get(0), next) : List.of(next));
                halfFree = !halfFree;
            }
        }
        return rows;
    }

    private static boolean writesAs(TestGroup write, TestGroup read) {
        TestSpec writing = write.tests().get(0);
        return IoWorkload.writingTwin(read.tests().get(0))
                .filter(twin -> IoWorkload.uncapped(twin).equals(IoWorkload.uncapped(writing)))
                .isPresent();
    }
}
