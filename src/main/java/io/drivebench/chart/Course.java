package io.drivebench.chart;

import io.drivebench.model.Turn;
import io.drivebench.support.Items;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot of a {@link Recording}.
 *
 * @param tests in order of time
 * @param speed MB/s in the trials
 * @param untimed MB/s outside them
 * @param rates by their unit
 * @param latency in microseconds
 * @param trialsKnownFrom before this the run did not record when its trials were, and all its samples are in speed
 * @param limit the drive's own warning limit
 * @param noSensor why there is no temperature, or empty
 * @param sensor whether the run has any temperature
 */
record Course(
        List<ChartedTest> tests,
        Samples speed,
        Samples untimed,
        Map<String, Samples> rates,
        Samples latency,
        Samples celsius,
        double trialsKnownFrom,
        double end,
        @Nullable Double limit,
        String noSensor,
        boolean sensor) {

    /** A run's first sample is taken a moment after its first test has begun. */
    private static final double FIRST_SAMPLE_SECONDS = 2;

    Optional<ChartedTest> test(int index) {
        return Items.find(tests, test -> test.index() == index);
    }

    Optional<ChartedTest> newest() {
        return Items.find(tests, ChartedTest::running)
                .or(() -> tests.stream().max(Comparator.comparingDouble(ChartedTest::to)));
    }

    /** One test on its own time axis. Tests take their trials in turn, and the others' are left out. */
    Course only(ChartedTest test) {
        List<Turn> turns = test.turns();
        // Rounding must not put the last sample past the end.
        double seconds = Items.sum(turns, Turn::seconds) + 1e-6;
        Map<String, Samples> ownRates = new LinkedHashMap<>();
        rateUnit(test)
                .ifPresent(
                        unit -> ownRates.put(unit, line(LineQuantity.RATE, unit).joined(turns)));
        return new Course(
                List.of(test.withTurns(List.of(new Turn(0, seconds)))),
                speed.joined(turns),
                untimed.joined(turns),
                ownRates,
                latency.joined(turns),
                celsius.joined(turns),
                knowsTrials(test) ? 0 : Double.POSITIVE_INFINITY,
                seconds,
                limit,
                noSensor,
                sensor);
    }

    Optional<String> rateUnit(ChartedTest test) {
        return Items.find(rates.entrySet(), rate -> test.has(rate.getValue())).map(Map.Entry::getKey);
    }

    /** A database counts its transactions, not its bytes. */
    LineQuantity ownQuantity(ChartedTest test) {
        boolean inBytes = test.results().isEmpty() || test.results().get(0).bytesPerUnit() != null;
        return (inBytes && test.has(speed)) || rateUnit(test).isEmpty() ? LineQuantity.SPEED : LineQuantity.RATE;
    }

    Samples line(LineQuantity quantity, String rateUnit) {
        return switch (quantity) {
            case SPEED -> speed;
            case RATE -> rates.getOrDefault(rateUnit, new Samples());
            case LATENCY -> latency;
        };
    }

    boolean knowsTrials(ChartedTest test) {
        return trialsKnownFrom <= test.from() + FIRST_SAMPLE_SECONDS;
    }

    /** From a test's start to its first measured sample; empty where that is not known. */
    Optional<Span> setUp(ChartedTest test) {
        Span turn = new Span(test.from(), Math.min(end, test.turns().get(0).to()));
        double measured = speed.within(turn).start();
        for (Samples rate : rates.values()) {
            measured = Math.min(measured, rate.within(turn).start());
        }
        return knowsTrials(test) && (test.running() || Double.isFinite(measured))
                ? Optional.of(new Span(turn.from(), Math.max(turn.from(), Math.min(turn.to(), measured))))
                : Optional.empty();
    }
}
