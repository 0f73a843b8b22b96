package io.drivebench.chart;

import io.drivebench.model.Result;
import io.drivebench.model.Score;
import io.drivebench.model.ThroughputUnit;
import io.drivebench.support.Items;
import io.drivebench.support.Quantities;
import io.drivebench.workload.io.IoFigures;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/** One quantity of a run within the stretch that is in sight, in the unit that it is shown in. */
final class ChartedLine {
    private static final double MICROS_IN_MILLI = 1000;
    /** Where set-up cannot be told from the trials, a test's scale ends at this many times its result. */
    private static final double MOST_OVER_RESULT = 2;

    private final Course course;
    private final LineQuantity quantity;
    private final Samples samples;
    private final Span shown;
    private final String unit;
    private final double factor;

    ChartedLine(Course course, LineQuantity quantity, String rateUnit, ThroughputUnit speedUnit, Span shown) {
        this.course = course;
        this.quantity = quantity;
        this.shown = shown;
        samples = course.line(quantity, rateUnit);
        boolean millis = quantity == LineQuantity.LATENCY
                && samples.within(shown).statistics().getMax() >= MICROS_IN_MILLI;
        unit = switch (quantity) {
            case SPEED -> speedUnit.symbol();
            case RATE -> rateUnit;
            case LATENCY -> millis ? "ms" : "µs";
        };
        factor = quantity == LineQuantity.SPEED ? Quantities.MB / speedUnit.bytes() : millis ? 1 / MICROS_IN_MILLI : 1;
    }

    LineQuantity quantity() {
        return quantity;
    }

    String unit() {
        return unit;
    }

    /** What a stored value is multiplied by. */
    double factor() {
        return factor;
    }

    String words(double value) {
        return Quantities.figure(value) + " " + unit;
    }

    List<Samples> measured(ChartedTest test) {
        return Items.map(test.partsOf(samples), part -> part.around(shown));
    }

    /** Only throughput is sampled during set-up. */
    Samples setUp(ChartedTest test) {
        return course.setUp(test)
                .filter(span -> quantity == LineQuantity.SPEED)
                .map(span -> course.untimed().within(span).around(shown))
                .orElseGet(Samples::new);
    }

    /** The highest value in sight that the scale must hold; 0 if there is none. */
    double peak(ChartedTest test) {
        double peak = statistics(Items.map(test.partsOf(samples), part -> part.within(shown)))
                .getMax();
        double most = course.knowsTrials(test)
                ? peak
                : MOST_OVER_RESULT * results(test).max().orElse(peak);
        return Math.max(0, Math.min(peak, most)) * factor;
    }

    /** The test's result, as its tile has it; until there is one, or where it is in another unit, its samples' mean. */
    OptionalDouble mean(ChartedTest test) {
        OptionalDouble result = results(test).findFirst();
        return (result.isPresent() ? result : meanOfSamples(test))
                .stream().map(value -> value * factor).findFirst();
    }

    private OptionalDouble meanOfSamples(ChartedTest test) {
        DoubleSummaryStatistics all = statistics(test.partsOf(samples));
        return quantity != LineQuantity.LATENCY && course.knowsTrials(test) && all.getCount() > 0
                ? OptionalDouble.of(all.getAverage())
                : OptionalDouble.empty();
    }

    /** Those of this quantity, in the samples' unit. */
    private DoubleStream results(ChartedTest test) {
        DoubleStream.Builder values = DoubleStream.builder();
        for (Result result : test.results()) {
            Score score = result.score();
            Double bytes = result.bytesPerUnit();
            boolean fits = switch (quantity) {
                case SPEED -> bytes != null;
                case RATE -> result.unit().equals(unit);
                case LATENCY -> result.metric().equals(IoFigures.P99.id());
            };
            if (score != null && fits) {
                values.add(score.value() * (bytes == null ? 1 : bytes / Quantities.MB));
            }
        }
        return values.build();
    }

    private static DoubleSummaryStatistics statistics(List<Samples> parts) {
        DoubleSummaryStatistics all = new DoubleSummaryStatistics();
        parts.forEach(part -> all.combine(part.statistics()));
        return all;
    }
}
