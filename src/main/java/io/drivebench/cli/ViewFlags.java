package io.drivebench.cli;

import io.drivebench.compare.options.Choice;
import io.drivebench.compare.options.DriveClass;
import io.drivebench.compare.options.ResultOrder;
import io.drivebench.compare.options.RunOrder;
import io.drivebench.compare.options.Suite;
import io.drivebench.compare.options.ValueScale;
import io.drivebench.compare.options.ViewOptions;
import io.drivebench.compare.options.ViewSwitch;
import io.drivebench.model.Price;
import io.drivebench.model.ThroughputUnit;
import io.drivebench.support.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** Every view option of the Compare screen as a flag. */
final class ViewFlags {
    private static final int FIRST_SWITCH_IN_HELP = 100;

    @Option(
            names = "--include",
            paramLabel = "TERMS",
            description = "Only results whose title, description, unit, workload or arguments contain one of these"
                    + " comma-separated terms, in upper or lower case.")
    List<String> include = new ArrayList<>();

    @Option(
            names = "--exclude",
            paramLabel = "TERMS",
            description = "Leave out results that contain one of these terms.")
    List<String> exclude = new ArrayList<>();

    @Option(
            names = "--suite",
            paramLabel = "SUITE",
            split = ",",
            description = "Only these suites: disk, database, server, kernel, hpc, programmer.")
    List<String> suites = new ArrayList<>();

    @Option(
            names = "--reference",
            paramLabel = "CLASS",
            split = ",",
            description = "Show published ranges beside Quick's tests: hard-disk, sd-card, usb-2, usb-5, usb-5-ssd,"
                    + " usb-10, usb-20, sata-ssd, pcie-3, pcie-4, pcie-5.")
    List<String> references = new ArrayList<>();

    @Option(
            names = "--faster",
            paramLabel = "RUN",
            description = "With --than: only results in which this run is the faster.")
    @Nullable
    String faster;

    @Option(names = "--than", paramLabel = "RUN", description = "The slower run for --faster.")
    @Nullable
    String slower;

    @Option(names = "--baseline", paramLabel = "RUN", description = "The run that the others are measured against.")
    @Nullable
    String baseline;

    @Option(names = "--highlight", paramLabel = "RUN", description = "Highlight a run; may be repeated.")
    List<String> highlighted = new ArrayList<>();

    @Option(names = "--hide", paramLabel = "RUN", description = "Hide a run; may be repeated.")
    List<String> hidden = new ArrayList<>();

    @Option(
            names = "--price",
            paramLabel = "RUN=PRICE",
            description = "A run's price, such as 3=149.99 or 3=60GBP, for --per-dollar and --per-terabyte.")
    List<String> prices = new ArrayList<>();

    @Option(names = "--sort-runs", paramLabel = "ORDER", description = "given (as typed), name, date or performance.")
    @Nullable
    String runOrder;

    @Option(names = "--sort-results", paramLabel = "ORDER", description = "given, title, spread, unit or duration.")
    @Nullable
    String resultOrder;

    @Option(names = "--scale", paramLabel = "SCALE", description = "The charts' value axis: auto, linear or log.")
    @Nullable
    String scale;

    @Option(names = "--unit", paramLabel = "UNIT", description = "Show throughput in MB/s, MiB/s or GB/s.")
    @Nullable
    String unit;

    static void addSwitches(CommandSpec command) {
        for (ViewSwitch option : ViewSwitch.values()) {
            command.addOption(OptionSpec.builder("--" + option.flag())
                    .type(boolean.class)
                    .order(FIRST_SWITCH_IN_HELP + command.options().size())
                    .description(option.help())
                    .build());
        }
    }

    /** Applies the given flags to {@code options}; {@code ids} finds a run of the comparison. */
    ViewOptions applyTo(ViewOptions options, CommandSpec command, ToLongFunction<String> ids) {
        ViewOptions view = options;
        for (ViewSwitch option : ViewSwitch.values()) {
            if (command.commandLine().getParseResult().matchedOptionValue("--" + option.flag(), false)) {
                view = view.with(option, true);
            }
        }
        if (resultOrder != null) {
            view = view.withResultOrder(Choice.parse(ResultOrder.values(), resultOrder));
        }
        if (scale != null) {
            view = view.withScale(Choice.parse(ValueScale.values(), scale));
        }
        if (unit != null) {
            view = view.withUnit(ThroughputUnit.bySymbol(unit)
                    .orElseThrow(
                            () -> new UsageException("\"" + unit + "\" is not a unit.", "Use MB/s, MiB/s or GB/s.")));
        }
        for (String driveClass : references) {
            view = view.withReference(Choice.parse(DriveClass.values(), driveClass), true);
        }
        return arrangeRuns(filter(view, ids), ids);
    }

    private ViewOptions filter(ViewOptions options, ToLongFunction<String> ids) {
        ViewOptions view = include.isEmpty() ? options : options.withInclude(String.join(",", include));
        view = exclude.isEmpty() ? view : view.withExclude(String.join(",", exclude));
        for (String suite : suites) {
            view = view.withSuite(Choice.parse(Suite.values(), suite), true);
        }
        if (faster != null && slower != null) {
            return view.withFasterThan(new ViewOptions.FasterThan(ids.applyAsLong(faster), ids.applyAsLong(slower)));
        }
        if (faster != null || slower != null) {
            throw new UsageException("--faster and --than go together.", "Write --faster RUN --than RUN.");
        }
        return view;
    }

    private ViewOptions arrangeRuns(ViewOptions options, ToLongFunction<String> ids) {
        ViewOptions view = baseline == null ? options : options.withBaseline(ids.applyAsLong(baseline));
        view = runOrder == null ? view : view.withRunOrder(Choice.parse(RunOrder.values(), runOrder));
        for (String run : highlighted) {
            view = view.withHighlighted(ids.applyAsLong(run), true);
        }
        for (String run : hidden) {
            view = view.withHidden(ids.applyAsLong(run), true);
        }
        for (String price : prices) {
            int equals = price.lastIndexOf('=');
            Price cost = equals < 0 ? null : Price.parse(price.substring(equals + 1));
            if (cost == null) {
                throw new UsageException(
                        "\"" + price + "\" is not a run and its price.", "Write it like --price 3=149.99.");
            }
            view = view.withCost(ids.applyAsLong(price.substring(0, equals)), cost);
        }
        return view;
    }
}
