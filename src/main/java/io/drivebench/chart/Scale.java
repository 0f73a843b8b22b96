package io.drivebench.chart;

import io.drivebench.compare.data.OptionValue;
import io.drivebench.compare.options.ValueScale;
import io.drivebench.support.Items;
import io.drivebench.support.Quantities;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/**
 * An axis: its range and its labelled ticks.
 *
 * @param low like {@code high} and the ticks' places, in the units that {@link #place} gives
 */
record Scale(double low, double high, boolean logarithmic, List<Tick> ticks) {
    private static final double[] TIME_STEPS = {
        1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 14_400, 21_600, 43_200, 86_400
    };

    private static final double FLAT_BEYOND = 50;
    private static final double LABEL_ROOM = 0.1;

    record Tick(double place, String label) {}

    /** From round number to round number, with about five steps. */
    static Scale linear(double min, double max, String suffix) {
        double span = max - min > 1e-9 * Math.abs(max) ? max - min : Math.max(Math.abs(max) / 10, max == 0 ? 1 : 0);
        double step = roundStep(span / 5);
        double low = Math.floor(min / step) * step;
        return stepped(low, Math.max(Math.ceil(max / step) * step, low + step), step, value -> number(value) + suffix);
    }

    /** A scale that ends where the stretch does, not at round numbers. */
    static Scale over(Span span) {
        return ticked(span, roundStep(span.length() / 8), Scale::number);
    }

    static Scale upTo(double max) {
        return over(new Span(0, max > 0 ? max : 1));
    }

    static Scale time(Span seconds) {
        if (seconds.length() < 3) {
            return ticked(seconds, roundStep(seconds.length() / 6), value -> number(value) + " s");
        }
        double step = Arrays.stream(TIME_STEPS)
                .filter(size -> seconds.length() / size <= 9)
                .findFirst()
                .orElse(86_400 * roundStep(seconds.length() / 86_400 / 8));
        return ticked(seconds, step, Quantities::clock);
    }

    private static Scale ticked(Span span, double step, DoubleFunction<String> label) {
        List<Tick> ticks = stepped(Math.ceil(span.from() / step) * step, span.to(), step, label).ticks;
        return new Scale(span.from(), span.to(), false, Items.filter(ticks, tick -> tick.place() <= span.to() + 1e-9));
    }

    /** For positive values. */
    static Scale logarithmic(double min, double max, String suffix) {
        double margin = Math.max(0.03 * (Math.log10(max) - Math.log10(min)), 1e-4);
        double low = Math.log10(min) - margin;
        double high = Math.log10(max) + margin;
        List<Tick> ticks = new ArrayList<>();
        if (max / min < 5) {
            linear(min, max, suffix).ticks.stream()
                    .filter(tick -> tick.place() > 0)
                    .forEach(tick -> ticks.add(new Tick(Math.log10(tick.place()), tick.label())));
        } else {
            for (int power = (int) Math.floor(low); power <= high; power++) {
                for (int digit : high - low > 2.2 ? new int[] {1} : new int[] {1, 2, 5}) {
                    ticks.add(new Tick(power + Math.log10(digit), number(digit * Math.pow(10, power)) + suffix));
                }
            }
        }
        return new Scale(low, high, true, Items.filter(ticks, tick -> tick.place() >= low && tick.place() <= high));
    }

    /** Linear from zero or, unless the reader has chosen, logarithmic where the small values would lie flat on the axis. */
    static Scale forValues(DoubleSummaryStatistics values, ValueScale chosen) {
        if (values.getCount() == 0) {
            return linear(0, 1, "");
        }
        return values.getMin() > 0 && chosen.isLogarithmic(values.getMax() / values.getMin() > FLAT_BEYOND)
                ? logarithmic(values.getMin(), values.getMax(), "")
                : linear(Math.min(0, values.getMin()), Math.max(0, values.getMax() * 1.03), "");
    }

    /** For microseconds, each tick in the unit that suits it, and with room for a label. */
    static Scale forLatencies(DoubleSummaryStatistics micros, ValueScale chosen) {
        Scale plain = forValues(micros, chosen.isLogarithmic(true) ? ValueScale.LOG : ValueScale.LINEAR)
                .roomy();
        return plain.withTicks(Items.map(plain.ticks, tick -> {
            double value = plain.logarithmic ? Math.pow(10, tick.place()) * (1 + 1e-12) : tick.place();
            String label = value >= 1e6
                    ? number(value / 1e6) + " s"
                    : value >= 1e3 ? number(value / 1e3) + " ms" : value == 0 ? "0" : number(value) + " µs";
            return new Tick(tick.place(), label);
        }));
    }

    /** A tick at each of these rising values; logarithmic if that spreads them much more evenly. */
    static Scale atValues(List<OptionValue> values) {
        double[] numbers = values.stream().mapToDouble(OptionValue::number).toArray();
        double[] powers = Arrays.stream(numbers).map(Math::log10).toArray();
        boolean logarithmic = numbers[0] > 0 && 1.2 * widestGap(powers) < widestGap(numbers);
        double[] places = logarithmic ? powers : numbers;
        List<Tick> ticks = IntStream.range(0, places.length)
                .mapToObj(i -> new Tick(places[i], values.get(i).text()))
                .toList();
        return new Scale(places[0], Math.max(places[places.length - 1], places[0] + 1e-9), logarithmic, ticks).padded();
    }

    /** As a share of the whole. */
    private static double widestGap(double[] places) {
        return IntStream.range(1, places.length)
                        .mapToDouble(i -> places[i] - places[i - 1])
                        .max()
                        .orElse(0)
                / (places[places.length - 1] - places[0]);
    }

    /** With room for a label at either end. */
    Scale padded() {
        double room = LABEL_ROOM / 2 * (high - low);
        return new Scale(low - room, high + room, logarithmic, ticks);
    }

    /** With room for a label above the highest value. */
    Scale roomy() {
        double room = LABEL_ROOM * (high - low);
        return logarithmic
                ? logarithmic(Math.pow(10, low), Math.pow(10, high + room), "")
                : new Scale(low, high + room / 2, false, ticks);
    }

    /** The axis label, which says so if the scale is logarithmic. */
    String title(String name) {
        return !logarithmic ? name : name.isEmpty() ? "Logarithmic" : name + " (logarithmic)";
    }

    private Scale withTicks(List<Tick> others) {
        return new Scale(low, high, logarithmic, others);
    }

    /** Names at 0, 1, 2 and so on. */
    static Scale categories(List<String> names) {
        List<Tick> ticks = IntStream.range(0, names.size())
                .mapToObj(i -> new Tick(i, names.get(i)))
                .toList();
        return new Scale(-0.5, Math.max(1, names.size()) - 0.5, false, ticks);
    }

    double place(double value) {
        return !logarithmic ? value : value > 0 ? Math.log10(value) : Double.NaN;
    }

    /** How far along a value lies, 0 to 1. */
    double share(double value) {
        return shareOfPlace(place(value));
    }

    double shareOfPlace(double place) {
        return Math.max(0, Math.min(1, (place - low) / (high - low)));
    }

    private static Scale stepped(double low, double high, double step, DoubleFunction<String> label) {
        int steps = (int) Math.min(50, (high - low) / step + 1e-6);
        List<Tick> ticks = IntStream.rangeClosed(0, steps)
                .mapToObj(i -> new Tick(low + i * step, label.apply(low + i * step)))
                .toList();
        return new Scale(low, high, false, ticks);
    }

    private static double roundStep(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        double digit = least / power;
        return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
    }

    private static String number(double value) {
        if (!Double.isFinite(value) || Math.abs(value) < 1e-12) {
            return "0";
        }
        String rounded = Quantities.plain(
                BigDecimal.valueOf(value).round(new MathContext(10)).doubleValue());
        return !rounded.contains(".") && Math.abs(value) >= 1000 ? Quantities.figure(value) : rounded;
    }
}
