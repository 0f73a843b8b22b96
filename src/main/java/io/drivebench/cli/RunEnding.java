package io.drivebench.cli;

import io.drivebench.compare.Comparison;
import io.drivebench.compare.data.ComparedRun;
import io.drivebench.compare.table.ResultTable;
import io.drivebench.model.TestSpec;
import io.drivebench.model.Warning;
import io.drivebench.plan.TestGroup;
import io.drivebench.support.Items;
import io.drivebench.support.Quantities;
import io.drivebench.support.Sentences;
import io.drivebench.support.TextFitter;
import io.drivebench.wording.ResultText;
import io.drivebench.wording.RunAnswers;
import io.drivebench.wording.VerdictText;
import io.drivebench.workload.Workloads;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The end of a run on a terminal: one screen, with as many figures as fit and the answer last. */
final class RunEnding {
    private static final int LINES = 25;
    private static final int WIDTH = 80;
    /** Two blank lines, the table's header, its warnings and the command for the rest. */
    private static final int FRAME = 5;

    private RunEnding() {}

    /** Leaves a line for each run, for the "saved" message printed just before. */
    static void print(DrivebenchCommand root, Comparison comparison) {
        Terminal terminal = root.terminal();
        List<String> answer = comparison.runs().size() == 1
                ? lines(RunAnswers.of(comparison.whole(comparison.runs().get(0))))
                : ofSeveral(comparison);
        int room = Math.max(1, LINES - comparison.runs().size() - FRAME);
        // An answer that overflows keeps the headline at its start, or the verdict at its end.
        int from = comparison.runs().size() == 1 ? 0 : Math.max(0, answer.size() - room);
        answer = answer.stream().skip(from).limit(room).toList();
        List<List<String>> figures =
                figures(comparison, room - answer.size(), root.services().workloads());
        if (!figures.isEmpty()) {
            terminal.print("");
            terminal.table(figures);
        }
        String codes = comparison.table().rows().stream()
                .flatMap(row -> row.cells().stream())
                .flatMap(cell -> cell.warnings().stream())
                .map(Warning::code)
                .distinct()
                .collect(Collectors.joining(", "));
        if (!codes.isEmpty()) {
            terminal.print("* Has a warning: " + codes);
        }
        String ids = comparison.runs().stream().map(run -> " " + run.id()).collect(Collectors.joining());
        terminal.print("Every figure: " + root.command("compare" + ids));
        terminal.print("");
        answer.forEach(terminal::print);
    }

    /** The headline, and under it a line for each question. */
    static List<String> lines(RunAnswers answers) {
        List<String> lines = wrapped("", answers.headline());
        int labels = answers.lines().stream()
                .mapToInt(line -> line.label().length())
                .max()
                .orElse(0);
        for (RunAnswers.Line line : answers.lines()) {
            lines.addAll(wrapped(
                    "  " + line.label() + " ".repeat(labels - line.label().length() + 2), line.text()));
        }
        return lines;
    }

    private static List<String> ofSeveral(Comparison comparison) {
        List<String> lines = new ArrayList<>();
        for (ComparedRun run : comparison.runs()) {
            RunAnswers answers = RunAnswers.of(comparison.whole(run));
            if (answers.answered()) {
                lines.addAll(wrapped("", run.name() + ": " + answers.headline()));
            }
        }
        lines.addAll(wrapped("", VerdictText.answer(comparison.summary())));
        comparison.summary().advice().forEach(advice -> lines.addAll(wrapped("", Sentences.of(advice))));
        return lines;
    }

    /** Every result if all fit, otherwise each test's main one, and one line for a sweep. */
    private static List<List<String>> figures(Comparison comparison, int room, Workloads workloads) {
        List<ResultTable.Row> all = comparison.table().rows();
        List<ResultTable.Row> main =
                Items.filter(all, row -> row.result().subject().rank() == 0);
        List<List<String>> lines = new ArrayList<>();
        if (all.size() <= room) {
            all.forEach(row -> lines.add(single(row)));
        } else {
            for (TestGroup group : TestGroup.of(Items.map(main, RunEnding::test), workloads)) {
                List<ResultTable.Row> rows = Items.map(group.indexes(), main::get);
                lines.add(
                        group.isSweep()
                                ? row(
                                        SweepLines.name(group, workloads),
                                        IntStream.range(0, rows.get(0).cells().size())
                                                .mapToObj(run -> span(rows, run)))
                                : single(rows.get(0)));
            }
        }
        List<List<String>> table = new ArrayList<>(lines.subList(0, Math.min(room, lines.size())));
        if (comparison.runs().size() > 1 && !table.isEmpty()) {
            table.add(0, row("", comparison.runs().stream().map(ComparedRun::name)));
        }
        return table;
    }

    /** An import among them has no test of ours, and so stands alone. */
    private static TestSpec test(ResultTable.Row row) {
        return row.result().entries().stream()
                .flatMap(entry -> Stream.ofNullable(entry.measurement().test()))
                .findFirst()
                .orElse(new TestSpec("", Map.of()));
    }

    private static List<String> single(ResultTable.Row row) {
        return row(
                row.result().name(),
                row.cells().stream().map(cell -> figure(cell, row.result().unit())));
    }

    /** One run's lowest and highest figure in a sweep. */
    private static String span(List<ResultTable.Row> points, int run) {
        List<ResultTable.Cell> cells = Items.map(points, point -> point.cells().get(run));
        DoubleSummaryStatistics figures = cells.stream()
                .flatMap(cell -> cell.counted().stream())
                .mapToDouble(entry -> entry.requireScore().value())
                .summaryStatistics();
        String unit = points.get(0).result().unit();
        return figures.getCount() == 0
                ? figure(cells.get(0), unit)
                : Quantities.figure(figures.getMin()) + " to " + Quantities.figure(figures.getMax()) + " " + unit
                        + (cells.stream().allMatch(cell -> cell.warnings().isEmpty()) ? "" : " *");
    }

    private static List<String> row(String name, Stream<String> cells) {
        return Stream.concat(Stream.of(name), cells).toList();
    }

    private static String figure(ResultTable.Cell cell, String unit) {
        boolean hasScore = cell.entries().stream().anyMatch(entry -> entry.score() != null);
        return ResultText.value(cell)
                + (hasScore ? " " + unit : "")
                + (cell.warnings().isEmpty() ? "" : " *");
    }

    private static List<String> wrapped(String prefix, String text) {
        List<String> lines = new ArrayList<>();
        for (String line : new TextFitter(String::length, WIDTH - prefix.length()).wrap(text.replace('\n', ' '))) {
            lines.add((lines.isEmpty() ? prefix : " ".repeat(prefix.length())) + line);
        }
        return lines;
    }
}
