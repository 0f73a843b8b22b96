package io.drivebench.report;

import io.drivebench.chart.Charts;
import io.drivebench.chart.Figure;
import io.drivebench.compare.Comparison;
import io.drivebench.compare.data.ComparedResult;
import io.drivebench.compare.data.Entry;
import io.drivebench.compare.ranking.Statistics;
import io.drivebench.compare.summary.Summary;
import io.drivebench.compare.summary.Verdict;
import io.drivebench.compare.table.ResultTable;
import io.drivebench.exchange.common.Heading;
import io.drivebench.match.Matching;
import io.drivebench.model.RunDetails;
import io.drivebench.report.document.Block;
import io.drivebench.report.document.Block.Tone;
import io.drivebench.support.Items;
import io.drivebench.support.Sentences;
import io.drivebench.wording.VerdictText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/**
 * What every document says, and in which order: the answer, contents, overview, results, whole-run charts, every
 * figure, warnings, system and method. An empty section is left out. A brief document also leaves out the contents,
 * the paragraphs on workloads, the whole-run charts and the command that repeats the tests.
 */
final class Outline {
    private final Comparison comparison;
    private final Medium medium;
    private final boolean brief;
    private final boolean sole;
    private final List<Block> blocks = new ArrayList<>();

    Outline(Comparison comparison, Medium medium, boolean brief) {
        this.comparison = comparison;
        this.medium = medium;
        this.brief = brief;
        sole = comparison.runs().size() == 1;
    }

    /** Of the summary's charts, the one that shows the answer: the overall one, unless a sweep is all there is. */
    static Optional<Figure> mainChart(Comparison comparison, List<Figure> summary) {
        List<SweptTests> sweeps = SweptTests.of(comparison);
        Verdict verdict = comparison.summary().overall();
        if (!sweeps.isEmpty() && (verdict == null || verdict.tests() == 1)) {
            return Items.find(
                    summary,
                    figure -> figure.title().equals(sweeps.get(0).curve().title()));
        }
        return verdict == null || new VerdictText(verdict).isVoided()
                ? Optional.empty()
                : summary.stream().findFirst();
    }

    Queue<Block> compose(Heading heading, Matching matching) {
        blocks.add(new Block.Heading(1, heading.title(), "top"));
        paragraph(heading.author().isEmpty() ? "" : "By " + heading.author(), Tone.MUTED);
        paragraph(heading.description(), Tone.PLAIN);
        int contentsAt = medium == Medium.PICTURES ? illustrated(heading) : inCharacters();
        section("Warnings", WarningsSection.of(comparison));
        section("System", SystemSection.of(comparison, medium != Medium.PICTURES));
        section(
                "Method",
                MethodSection.of(
                        comparison,
                        brief ? List.of() : MethodSection.repeat(comparison, matching),
                        isTableOnly() && !brief));
        if (!brief) {
            blocks.add(contentsAt, contents(blocks.subList(contentsAt, blocks.size())));
        }
        Queue<Block> composed = new ArrayDeque<>(blocks);
        blocks.clear();
        return composed;
    }

    /** Returns where the answer ends. */
    private int illustrated(Heading heading) {
        List<Figure> summary = new ArrayList<>(Charts.summary(comparison));
        List<Block> leading = new ArrayList<>(sole ? ResultCard.tiles(comparison) : List.of());
        mainChart(comparison, summary).ifPresent(main -> {
            summary.remove(main);
            leading.add(ChartsSection.picture(main, true));
        });
        if (sole) {
            paragraph(ResultCard.driveLine(comparison.runs().get(0).run(), heading.title()), Tone.MUTED);
        }
        int end = answer(leading);
        ResultTable all = comparison.tableIsMostlyEmpty() ? new ResultTable(List.of(), List.of()) : comparison.table();
        ResultTable main = all.mainFigures();
        boolean more = main.rows().size() < all.rows().size();
        // A single run's tiles are its main figures.
        List<Block> table = sole && more ? List.of() : ResultTableSection.of(comparison, () -> main);
        section(
                "Overview",
                overview(Items.map(summary, chart -> ChartsSection.picture(chart, summary.size() == 1)), table));
        section("Results", ChartsSection.blocks(comparison, brief));
        monitors(ChartsSection.pictures(brief ? List.of() : Charts.monitors(comparison)));
        if (more) {
            String label = "The table of all " + all.rows().size() + " figures";
            section("Every figure", List.of(new Block.Fold(label, ResultTableSection.of(comparison, () -> all))));
        }
        return end;
    }

    private int inCharacters() {
        int end = answer(List.of());
        List<Block> overview = overview(
                CharacterCharts.statistics(comparison.statistics()),
                ResultTableSection.of(
                        comparison, medium == Medium.PIPE ? comparison::tableAsStored : comparison::table));
        section(isTableOnly() ? "Results" : "Overview", overview);
        if (!isTableOnly() && !brief) {
            List<ComparedResult> results = medium == Medium.PIPE ? comparison.resultsAsStored() : comparison.results();
            section("Results", CharacterCharts.results(comparison, results));
            monitors(Items.flatMap(
                    comparison.monitors(),
                    monitor ->
                            CharacterCharts.result(monitor, comparison.options().notes())));
        }
        return end;
    }

    /** A bar with nothing beside it says no more than the table. */
    private boolean isTableOnly() {
        return medium != Medium.PICTURES
                && sole
                && comparison.options().references().isEmpty();
    }

    private int answer(List<Block> pictures) {
        Summary summary = comparison.summary();
        List<Block> ofDrives = AnswerSection.of(comparison);
        blocks.addAll(sole ? ofDrives : List.of());
        paragraph(
                sole && !comparison.results().isEmpty() ? "" : VerdictText.answer(summary),
                sole ? Tone.PLAIN : Tone.LEAD);
        paragraph(String.join(" ", Sentences.all(summary.detail())), Tone.PLAIN);
        blocks.addAll(pictures);
        if (!summary.verdicts().isEmpty()) {
            blocks.add(
                    medium == Medium.PICTURES
                            ? AnswerSection.byUse(summary)
                            : new Block.Bullets(VerdictText.byUse(summary)));
        }
        paragraph(String.join("\n", Sentences.all(summary.caveats())), Tone.WARNING);
        blocks.addAll(sole ? List.of() : ofDrives);
        int end = blocks.size();
        section("Against the box", sole ? againstTheBox() : List.of());
        return end;
    }

    /** The tests behind the rating answer, which quotes only one; among several runs, the charts' footnotes have them. */
    private List<Block> againstTheBox() {
        List<String> lines = new ArrayList<>();
        for (ComparedResult result : comparison.results()) {
            for (Entry entry : result.entries()) {
                if (result.subject().rank() == 0) {
                    RunDetails.ratingCheck(entry.measurement())
                            .ifPresent(check -> lines.add(
                                    (result.name() + ": " + check.message() + ". " + check.explanation()).strip()));
                }
            }
        }
        return lines.size() < 2 ? List.of() : List.of(new Block.Bullets(lines));
    }

    private List<Block> overview(List<Block> charts, List<Block> table) {
        List<Block> overview = new ArrayList<>(charts);
        if (!comparison.summary().leftOut().isEmpty()) {
            overview.add(new Block.Paragraph(
                    String.join("\n", Sentences.all(comparison.summary().leftOut())), Tone.MUTED));
        }
        List<Statistics.Notable> notable = comparison.statistics().notable();
        if (!notable.isEmpty()) {
            overview.add(new Block.Heading(3, "Notable results", "notable"));
            overview.add(new Block.Bullets(notable.stream()
                    .map(one -> one.result().name() + ": " + Sentences.of(one.lead()))
                    .toList()));
        }
        if (!overview.isEmpty() && !table.isEmpty()) {
            overview.add(new Block.Heading(3, "Result table", "table"));
        }
        overview.addAll(table);
        return overview;
    }

    private void monitors(List<Block> charts) {
        List<Block> reasons = Items.map(
                Sentences.all(comparison.missingTemperatures()), reason -> new Block.Paragraph(reason, Tone.MUTED));
        section(
                comparison.monitors().isEmpty() ? "Temperature" : "Whole run",
                brief ? List.of() : Items.concat(charts, reasons));
    }

    private static Block contents(List<Block> following) {
        Set<String> listed = new HashSet<>();
        return new Block.Contents(following.stream()
                .filter(Block.Heading.class::isInstance)
                .map(Block.Heading.class::cast)
                .filter(one -> listed.add(one.level() + one.text()))
                .toList());
    }

    private void section(String title, List<Block> content) {
        if (!content.isEmpty()) {
            blocks.add(
                    new Block.Heading(2, title, title.toLowerCase(Locale.ROOT).replace(' ', '-')));
            blocks.addAll(content);
        }
    }

    private void paragraph(String text, Tone tone) {
        if (!text.isBlank()) {
            blocks.add(new Block.Paragraph(text, tone));
        }
    }
}
