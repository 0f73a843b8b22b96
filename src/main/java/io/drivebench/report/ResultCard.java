package io.drivebench.report;

import io.drivebench.answer.Answer.Verdict;
import io.drivebench.chart.ChartTheme;
import io.drivebench.chart.ChartTheme.Ink;
import io.drivebench.chart.Charts;
import io.drivebench.chart.Figure;
import io.drivebench.compare.Comparison;
import io.drivebench.compare.data.ComparedResult;
import io.drivebench.compare.data.ComparedRun;
import io.drivebench.compare.data.Entry;
import io.drivebench.compare.data.Quantity;
import io.drivebench.compare.data.TestKey;
import io.drivebench.compare.options.NoteLevel;
import io.drivebench.compare.ranking.Ranking;
import io.drivebench.compare.ranking.TestScores;
import io.drivebench.compare.table.ResultTable;
import io.drivebench.compare.table.SystemFacts;
import io.drivebench.exchange.common.Heading;
import io.drivebench.exchange.common.ImportDetails;
import io.drivebench.model.Direction;
import io.drivebench.model.Run;
import io.drivebench.model.RunDetails;
import io.drivebench.model.RunStatus;
import io.drivebench.model.Score;
import io.drivebench.model.Series;
import io.drivebench.model.SystemDescription;
import io.drivebench.model.Target;
import io.drivebench.model.TestSpec;
import io.drivebench.model.Warning;
import io.drivebench.report.document.Block;
import io.drivebench.report.drawing.Drawing;
import io.drivebench.support.Items;
import io.drivebench.support.Product;
import io.drivebench.support.Quantities;
import io.drivebench.wording.Footnotes;
import io.drivebench.wording.ResultText;
import io.drivebench.wording.RunAnswers;
import io.drivebench.workload.io.IoWorkload;
import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One run as one picture: the drive, its answers, a large figure for each test, and what a reader needs to trust it. */
final class ResultCard {
    private static final int TILE_WIDTH = (Card.INNER_WIDTH - Card.GAP) / 2;
    private static final int TILE_HEIGHT = 92;
    private static final int PADDING = 14;
    private static final int ROOM = TILE_WIDTH - 2 * PADDING;
    private static final int LABEL_WIDTH = 96;
    private static final int MOST_TILES = 16;
    /** The bars are logarithmic from 1 MB/s, so that slow and fast both show. */
    private static final double FULL_BAR_MEGABYTES = 20_000;

    private final ChartTheme theme;
    /** Each test's metrics, the main one first. A sweep is one, with an entry for each point. */
    private final List<List<ComparedResult>> tests;

    private final List<List<ComparedResult>> shown;

    private ResultCard(Comparison comparison, ChartTheme theme) {
        this.theme = theme;
        List<SweptTests> sweeps = SweptTests.of(comparison);
        Set<TestKey> swept = SweptTests.points(sweeps);
        List<ComparedResult> results = comparison.table().rows().stream()
                .map(ResultTable.Row::result)
                .filter(result -> !result.subject().auxiliary()
                        && !swept.contains(result.subject().key()))
                .toList();
        List<List<ComparedResult>> single = TestScores.byTest(results);
        tests = Items.concat(
                Items.flatMap(Items.grouped(single, ResultCard::pairKey).values(), pair -> pair),
                Items.map(sweeps, sweep -> List.of(sweep.curve())));
        shown = tests.stream().limit(MOST_TILES).toList();
    }

    /** The same for a read test and its write test, capped or not, which stand side by side however they ran. */
    private static Object pairKey(List<ComparedResult> metrics) {
        TestSpec test = featured(metrics.get(0)).measurement().test();
        String pattern = test == null ? null : test.options().get("pattern");
        return test == null || pattern == null
                ? metrics.get(0).subject().key()
                : IoWorkload.uncapped(test).with("pattern", pattern.replace("-write", "-read"));
    }

    static Drawing of(Comparison soleRun, Heading heading, ChartTheme theme) {
        ComparedRun run = soleRun.runs().get(0);
        ResultCard figures = new ResultCard(soleRun, theme);
        Card card = new Card(heading, theme);
        card.flow(driveLine(run.run(), heading.title()), 0, Font.PLAIN, 13, Ink.MUTED);
        card.gap();
        RunAnswers answers = RunAnswers.of(soleRun.whole(run));
        if (answers.answered()) {
            card.flow(answers.headline(), 0, Font.BOLD, 17, ink(answers.verdict()));
            for (RunAnswers.Line line : answers.lines()) {
                card.beside(line.label(), 0, Font.BOLD, 12, ink(line.verdict()));
                card.flow(line.text(), LABEL_WIDTH, Font.PLAIN, 12, Ink.TEXT);
            }
            card.gap();
        }
        Optional<Figure> onlySweep =
                figures.tests.size() == 1 ? Outline.mainChart(soleRun, Charts.summary(soleRun)) : Optional.empty();
        if (onlySweep.isPresent()) {
            card.add(onlySweep.get());
            return card.finish(origin(run.run()));
        }
        card.add(figures.tiles());
        return card.finish(Items.concat(figures.notes(soleRun.options().notes()), origin(run.run())));
    }

    /** The tiles alone, for the first page of a report, which has the rest in words. */
    static List<Block> tiles(Comparison soleRun) {
        ResultCard card = new ResultCard(soleRun, ChartTheme.LIGHT);
        String label = Items.join(". ", card.shown, metrics -> {
            ComparedResult main = metrics.get(0);
            return main.name() + ": " + ResultText.value(featured(main)) + " " + main.unit();
        });
        return card.shown.isEmpty() ? List.of() : List.of(new Block.Picture(label, true, anyWidth -> card.tiles()));
    }

    private static Ink ink(Verdict verdict) {
        return switch (verdict) {
            case GOOD -> Ink.GOOD;
            case UNSURE -> Ink.TEXT;
            case BAD -> Ink.BAD;
        };
    }

    private Drawing tiles() {
        int height = Math.max(0, (shown.size() + 1) / 2 * (TILE_HEIGHT + Card.GAP) - Card.GAP);
        return new Drawing(Card.INNER_WIDTH, height, g -> {
            for (int tile = 0; tile < shown.size(); tile++) {
                paintTile(g, shown.get(tile), tile % 2 * (TILE_WIDTH + Card.GAP), tile / 2 * (TILE_HEIGHT + Card.GAP));
            }
        });
    }

    private void paintTile(Graphics2D g, List<ComparedResult> metrics, int left, int top) {
        Card.Writer pen = new Card.Writer(g, theme);
        ComparedResult main = metrics.get(0);
        Entry entry = featured(main);
        int x = left + PADDING;
        g.setColor(theme.colour(Ink.BAND));
        g.fill(new RoundRectangle2D.Double(left, top, TILE_WIDTH, TILE_HEIGHT, 12, 12));
        int used = pen.write(main.title(), x, top + 21, ROOM, Font.BOLD, 12, Ink.TEXT) + 8;
        pen.write(main.description(), x + used, top + 21, ROOM - used, Font.PLAIN, 11, Ink.MUTED);
        Ink ink = entry.hasValue() ? Ink.TEXT : Ink.BAD;
        used = pen.write(ResultText.value(entry), x, top + 55, ROOM, Font.BOLD, 28, ink) + 6;
        if (entry.score() != null) {
            boolean lower = main.direction() == Direction.LOWER_IS_BETTER && !main.condensed();
            used += pen.write(
                    lower ? ResultText.scale(main) : main.unit(),
                    x + used,
                    top + 55,
                    ROOM - used,
                    Font.PLAIN,
                    13,
                    Ink.MUTED);
        }
        Double bytes = entry.bytesPerSecond();
        if (main.condensed()) {
            int from = Math.max(used + PADDING, ROOM * 3 / 5);
            paintCurve(g, main, new Rectangle2D.Double(x + from, top + 30, Math.max(0, ROOM - from), 36));
        } else if (bytes != null) {
            pen.bar(x, top + 63, ROOM, Math.log1p(bytes / Quantities.MB) / Math.log1p(FULL_BAR_MEGABYTES), 0);
        }
        String codes = Warning.codes(warnings(main).toList());
        used = codes.isEmpty() ? 0 : pen.write(codes, x, top + 82, ROOM, Font.BOLD, 11, Ink.WARNING) + 8;
        pen.write(secondary(metrics), x + used, top + 82, ROOM - used, Font.PLAIN, 11, Ink.MUTED);
    }

    /** A sweep's shape, from zero. */
    private void paintCurve(Graphics2D g, ComparedResult sweep, Rectangle2D area) {
        List<Double> values =
                Items.map(sweep.scored(), entry -> entry.requireScore().value());
        double highest = Math.max(Double.MIN_NORMAL, Items.max(values, value -> value));
        Path2D line = new Path2D.Double();
        for (int i = 0; i < values.size(); i++) {
            double x = area.getX() + area.getWidth() * i / Math.max(1, values.size() - 1);
            double y = area.getMaxY() - area.getHeight() * Math.max(0, values.get(i)) / highest;
            line.append(new Line2D.Double(x, y, x, y), true);
        }
        g.setColor(theme.run(0));
        g.setStroke(new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(line);
    }

    /** Of a repeated test the last value; of a sweep the best that no warning voids, if there is one. */
    private static Entry featured(ComparedResult result) {
        Entry last = result.entries().get(result.entries().size() - 1);
        return !result.condensed()
                ? last
                : result.scored().stream()
                        .max(Comparator.comparing(
                                        (Entry entry) -> !entry.measurement().voided())
                                .thenComparingDouble(entry -> Ranking.merit(entry.requireScore(), result.direction())))
                        .orElse(last);
    }

    private static Stream<Warning> warnings(ComparedResult result) {
        return (result.condensed() ? result.entries() : List.of(featured(result)))
                .stream().flatMap(entry -> entry.warnings().stream());
    }

    /** The error carries its unit, so that it cannot pass for that of the figure beside it. */
    private static String secondary(List<ComparedResult> metrics) {
        ComparedResult main = metrics.get(0);
        Entry entry = featured(main);
        if (main.condensed()) {
            return "Best of " + main.scored().size() + " points, at " + entry.group();
        }
        Score score = entry.score();
        Double error = score == null ? null : score.standardError();
        return Card.joined(Stream.concat(
                Stream.of(
                        score == null || error == null
                                ? ResultText.detail(entry)
                                : "SE ±" + Quantities.figure(error) + " " + main.unit()
                                        + (score.n() > 0 ? ", N = " + score.n() : "")),
                metrics.stream()
                        .skip(1)
                        .filter(metric -> metric.quantity() == Quantity.IO_RATE
                                && featured(metric).score() != null)
                        .limit(1)
                        .map(metric -> ResultText.value(featured(metric)) + " IOPS")));
    }

    /** What was measured, less what the title has said. */
    static String driveLine(Run run, String title) {
        Target target = run.target();
        if (target == null) {
            return Card.joined(Stream.of(
                    run.system().hardware().getOrDefault("Disk", ""),
                    run.system().fileSystem()));
        }
        String fullness = run.details().get(RunDetails.FULLNESS);
        return Card.joined(Stream.of(
                title.contains(target.label()) ? "" : target.label(),
                Card.joined(
                        target.drives().stream().map(SystemFacts::connection).distinct()),
                "through " + target.volume().fileSystem(),
                fullness == null ? "" : fullness + " full",
                Series.find(run.series(), Series.TEMPERATURE)
                        .flatMap(Series::extent)
                        .map(heat -> (Math.round(heat.min()) == Math.round(heat.max())
                                        ? ""
                                        : Math.round(heat.min()) + " to ")
                                + Quantities.celsius(heat.max()))
                        .orElse("")));
    }

    private List<String> notes(NoteLevel level) {
        return Items.concat(
                Footnotes.warnings(Items.map(shown, metrics -> metrics.get(0)), level),
                List.of(
                        tests.size() > MOST_TILES
                                ? "The first " + MOST_TILES + " of " + tests.size() + " tests."
                                : ""));
    }

    private static List<String> origin(Run run) {
        SystemDescription system = run.system();
        return List.of(
                Card.joined(Stream.of(
                        system.hardware().getOrDefault("Processor", ""),
                        system.software().getOrDefault("OS", ""),
                        system.software().getOrDefault("Kernel", ""))),
                run.details().getOrDefault(ImportDetails.CREDIT, ""),
                Card.joined(Stream.of(
                        Product.NAME + " " + Product.VERSION,
                        run.origin().equals(Run.MEASURED) ? "" : "imported (" + run.origin() + ")",
                        run.status() == RunStatus.COMPLETE ? "" : run.status().id(),
                        run.started() == null
                                ? ""
                                : LocalDate.ofInstant(run.started(), ZoneId.systemDefault())
                                        .toString())));
    }
}
