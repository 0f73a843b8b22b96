package io.drivebench.cli;

import io.drivebench.catalog.Catalog;
import io.drivebench.catalog.SavedComparison;
import io.drivebench.chart.ChartTheme;
import io.drivebench.chart.Figure;
import io.drivebench.compare.options.Choice;
import io.drivebench.compare.options.NoteLevel;
import io.drivebench.compare.options.ViewOptions;
import io.drivebench.model.Run;
import io.drivebench.model.RunSummary;
import io.drivebench.report.ChartFolder;
import io.drivebench.report.PictureSize;
import io.drivebench.report.Pictures;
import io.drivebench.report.ReportFormat;
import io.drivebench.report.ReportOptions;
import io.drivebench.report.ReportProgress;
import io.drivebench.report.ReportRequest;
import io.drivebench.report.Reports;
import io.drivebench.report.drawing.Drawing;
import io.drivebench.services.Preload;
import io.drivebench.support.DrivebenchException;
import io.drivebench.support.Items;
import io.drivebench.support.Json;
import io.drivebench.support.UsageException;
import io.drivebench.support.WholeFile;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "compare", description = "Compare runs, or write a report of them.")
final class CompareCommand extends Subcommand {
    @Parameters(paramLabel = "RUN", description = "Ids, names or last, in the order to show. Default: every run.")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description =
                    "text, json, html, pdf, csv, curves, xlsx, markdown, phoronix, png or svg. Default: by the output's extension, else text.")
    @Nullable
    String format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file in place of standard output. A .png or .svg is the card.")
    @Nullable
    Path output;

    @Option(
            names = "--charts",
            paramLabel = "FOLDER",
            description = "Write every chart there, as PNG or with --format svg.")
    @Nullable
    Path charts;

    @Option(
            names = "--size",
            paramLabel = "WIDTH[xHEIGHT]",
            description = "Of the card or charts, in pixels. Default: 1520.")
    @Nullable
    String size;

    @Option(names = "--short", description = "The main figures alone.")
    boolean brief;

    @Option(
            names = "--notes",
            paramLabel = "LEVEL",
            description = "none, short or full. Default: short, a line for each kind of warning.")
    @Nullable
    String notes;

    @Option(
            names = "--saved",
            paramLabel = "NAME",
            description = "Start from a comparison that was saved in the window.")
    @Nullable
    String savedName;

    @Option(names = "--title", paramLabel = "TEXT", description = "The report's title.")
    String title = "";

    @Option(names = "--description", paramLabel = "TEXT", description = "A paragraph under the title.")
    String description = "";

    @Option(names = "--author", paramLabel = "TEXT", description = "Who made the report.")
    String author = "";

    @Option(names = "--include-private", description = "Keep serial numbers, user names, host names and home paths.")
    boolean includePrivate;

    @Mixin
    ViewFlags flags = new ViewFlags();

    @Spec
    @Nullable
    CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        Optional<Pictures.Type> picture = card();
        boolean chartsAlone = charts != null
                && output == null
                && (format == null || namedPicture().isPresent());
        ReportFormat chosen = picture.isPresent() || chartsAlone ? null : format();
        PictureSize pixels = size(picture.isPresent());
        if (chosen == null || chosen == ReportFormat.HTML || chosen == ReportFormat.PDF) {
            Preload.start(Preload.FONTS);
        }
        Catalog catalog = services().catalog();
        Optional<SavedComparison> saved = Optional.ofNullable(savedName).map(this::saved);
        List<Long> ids = ids(saved);
        ViewOptions start =
                saved.isPresent() ? Json.read(saved.get().options(), ViewOptions.class) : ViewOptions.DEFAULT;
        ViewOptions view = flags.applyTo(start, Objects.requireNonNull(spec), name -> among(ids, name));
        if (notes != null) {
            view = view.withNotes(Choice.parse(NoteLevel.values(), notes));
        }
        List<Run> runs = catalog.load(ids);
        ReportOptions options = new ReportOptions(title, description, author, includePrivate, brief);
        Reports reports = services().reports();
        if (charts != null) {
            List<Figure> figures = reports.charts(runs, view, brief);
            ChartFolder.write(figures, charts, pixels, namedPicture().orElse(Pictures.Type.PNG));
            terminal().say("Wrote " + figures.size() + (figures.size() == 1 ? " chart to " : " charts to ") + charts);
        }
        if (picture.isPresent() && output != null) {
            Drawing card = pixels.fit(reports.card(runs, view, options, ChartTheme.LIGHT), ChartTheme.LIGHT);
            Pictures.write(card, 1, title.isBlank() ? "Result card" : title, output, picture.get());
            terminal().say("Wrote " + output);
        } else if (chosen != null) {
            write(new ReportRequest(runs, view, options, chosen));
        }
        return ExitCode.DONE;
    }

    private void write(ReportRequest report) throws IOException {
        Reports reports = services().reports();
        if (output == null) {
            root().print(report);
        } else if (Terminal.isTerminal(output)) {
            WholeFile.write(
                    output,
                    out -> reports.show(
                            report, PrintableStream.to(new PrintStream(out, true, StandardCharsets.UTF_8))));
        } else {
            reports.write(report, output, ReportProgress.NONE);
            terminal().say("Wrote " + output);
        }
    }

    private Optional<Pictures.Type> namedPicture() {
        return Optional.ofNullable(format).flatMap(Pictures.Type::named);
    }

    /** The card's type, if the output is the card. Beside --charts, a picture format is that of the charts. */
    private Optional<Pictures.Type> card() {
        Optional<Pictures.Type> byName = Optional.ofNullable(output).flatMap(Pictures.Type::forFile);
        if (format == null || (charts != null && namedPicture().isPresent())) {
            return byName;
        }
        if (namedPicture().isPresent() && (output == null || Terminal.isTerminal(output))) {
            throw new UsageException(
                    "A picture needs a file.",
                    "Add --output card." + namedPicture().get().extension() + ", or --charts FOLDER.");
        }
        return namedPicture();
    }

    private PictureSize size(boolean card) {
        if (size != null && !card && charts == null) {
            throw new UsageException(
                    "--size is for pictures.", "Add --output card.png or --charts FOLDER, or leave it out.");
        }
        return size == null ? PictureSize.USUAL : PictureSize.parse(size);
    }

    private ReportFormat format() {
        String named = namedPicture().isPresent() ? null : format;
        if (named == null
                && output != null
                && !String.valueOf(output.getFileName()).matches(".+\\.[^.]+")) {
            return ReportFormat.TEXT;
        }
        ReportFormat chosen =
                named != null ? ReportFormat.named(named) : output == null ? ReportFormat.TEXT : byExtension(output);
        if (chosen.binary() && (output == null ? terminal().attended().out() : Terminal.isTerminal(output))) {
            throw new UsageException(
                    "A terminal cannot show " + chosen.id() + ".", "Add --output report." + chosen.extension() + ".");
        }
        return chosen;
    }

    private static ReportFormat byExtension(Path file) {
        return ReportFormat.forFile(file)
                .orElseThrow(() -> new UsageException(
                        "The extension of " + file + " names no format.",
                        "Use .txt, .json, .html, .pdf, .csv, .xlsx, .md, .xml, .png or .svg, or give --format."));
    }

    private List<Long> ids(Optional<SavedComparison> saved) {
        Catalog catalog = services().catalog();
        if (!names.isEmpty() && saved.isEmpty()) {
            return names.stream().map(root()::runId).distinct().toList();
        }
        List<Long> all = Items.map(catalog.list(), RunSummary::id);
        List<Long> ids = Stream.concat(
                        saved.map(SavedComparison::runIds).orElse(all).stream().filter(new HashSet<>(all)::contains),
                        names.stream().map(root()::runId))
                .distinct()
                .toList();
        if (ids.isEmpty()) {
            throw new DrivebenchException("There are no runs to compare.", root().howToAddRuns());
        }
        return ids;
    }

    private SavedComparison saved(String name) {
        List<SavedComparison> all = services().catalog().comparisons();
        return Items.find(all, comparison -> comparison.name().equals(name))
                .orElseThrow(() -> new UsageException(
                        "There is no saved comparison called \"" + name + "\".",
                        all.isEmpty()
                                ? "Save one on the Compare screen."
                                : "Use one of " + Items.join(", ", all, SavedComparison::name) + "."));
    }

    private long among(List<Long> ids, String name) {
        long id = root().runId(name);
        if (!ids.contains(id)) {
            throw new UsageException(
                    "\"" + name + "\" is not among the runs compared.", "Add it to them, or name another.");
        }
        return id;
    }
}
