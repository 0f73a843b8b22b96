package io.drivebench.cli;

import io.drivebench.model.Measurement;
import io.drivebench.model.Result;
import io.drivebench.model.Warning;
import io.drivebench.plan.TestGroup;
import io.drivebench.support.Items;
import io.drivebench.support.Quantities;
import io.drivebench.wording.SweepText;
import io.drivebench.workload.Choices;
import io.drivebench.workload.Workload;
import io.drivebench.workload.Workloads;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Gathers the finished points of a sweep, to print them as one small table. */
final class SweepLines {
    private static final int WIDTH = 79;

    private final TestGroup sweep;
    private final Workloads workloads;
    private final Map<Integer, Measurement> untold = new TreeMap<>();

    SweepLines(TestGroup sweep, Workloads workloads) {
        this.sweep = sweep;
        this.workloads = workloads;
    }

    /** "Random read, 4 KiB, queue depth 1 to 256". */
    static String name(TestGroup sweep, Workloads workloads) {
        List<Choices> points = Items.map(sweep.tests(), workloads::choices);
        Workload workload = workloads.get(sweep.tests().get(0).workload());
        return workload.title(points.get(0)) + ", " + SweepText.description(workload, points);
    }

    /** The value at this place in the plan, such as " at 4 KiB"; empty for another test's place. */
    String at(int index) {
        int point = sweep.indexes().indexOf(index);
        return point < 0 ? "" : " at " + sweep.labels().get(point);
    }

    /** False for a test that is not one of its points, or that has no whole result and so needs a line of its own. */
    boolean takes(Measurement test) {
        int point = sweep.tests().indexOf(test.test());
        return point >= 0
                && test.status() == Measurement.Status.COMPLETE
                && test.results().stream().limit(1).anyMatch(result -> result.score() != null)
                && untold.putIfAbsent(point, test) == null;
    }

    boolean endsWith(Measurement test) {
        return sweep.tests().get(sweep.tests().size() - 1).equals(test.test());
    }

    /** The points taken since the last call: a name, the values over their figures, and a line for each kind of warning. */
    List<String> tell(String prefix) {
        if (untold.isEmpty()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(List.of(prefix + name(sweep, workloads) + ":"));
        String option = sweep.range().option().key();
        String unit = untold.values().iterator().next().results().get(0).unit();
        int margin = Math.max(option.length(), unit.length());
        List<String> values = new ArrayList<>();
        List<String> figures = new ArrayList<>();
        untold.forEach((point, test) -> {
            Result main = test.results().get(0);
            values.add(sweep.labels().get(point));
            figures.add(Quantities.figure(Objects.requireNonNull(main.score()).value())
                    + (test.warnings().isEmpty() ? "" : "*"));
        });
        int column = (int) Items.max(Items.concat(values, figures), String::length);
        int perLine = Math.max(1, (WIDTH - 2 - margin) / (column + 1));
        for (int from = 0; from < values.size(); from += perLine) {
            int to = Math.min(values.size(), from + perLine);
            lines.add(line(option, margin, values.subList(from, to), column));
            lines.add(line(unit, margin, figures.subList(from, to), column));
        }
        Set<String> codes = new HashSet<>();
        untold.forEach((point, test) -> {
            for (Warning warning : test.warnings()) {
                if (codes.add(warning.code())) {
                    lines.add("  * " + warning.code() + ", first at "
                            + sweep.labels().get(point) + ": " + warning.text());
                }
            }
        });
        untold.clear();
        return lines;
    }

    private static String line(String heading, int margin, List<String> cells, int column) {
        return "  " + heading + " ".repeat(margin - heading.length())
                + Items.join("", cells, cell -> " ".repeat(column + 1 - cell.length()) + cell);
    }
}
