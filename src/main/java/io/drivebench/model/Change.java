package io.drivebench.model;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A run compared with an earlier one on its drive. It is stored with the run, so that its answer survives an export and the
 * deletion of the earlier run.
 *
 * @param since when the earlier run began; null only where an import gave an impossible date
 * @param tests those that both runs finished, and that no warning has voided
 * @param before the conditions of the earlier run
 */
public record Change(@Nullable Instant since, Amount overall, List<InTest> tests, Conditions before) {
    /** How the later run did. */
    public enum Outcome {
        SLOWER,
        FASTER,
        WITHIN_NOISE,
        @JsonEnumDefaultValue
        UNTESTED
    }

    /** The later run's performance over the earlier one's, and the range of that ratio where there is one. */
    public record Amount(
            Outcome outcome,
            double ratio,
            @Nullable Double low,
            @Nullable Double high) {
        public boolean isMoreThanNoise() {
            return outcome == Outcome.SLOWER || outcome == Outcome.FASTER;
        }
    }

    /** A test, by the title and description of its headline result. */
    public record InTest(String title, String description, Amount amount) {
        public boolean isOf(Measurement measurement) {
            return measurement.results().stream()
                    .limit(1)
                    .anyMatch(result ->
                            result.title().equals(title) && result.description().equals(description));
        }
    }

    /**
     * What may explain a change; an unknown is null.
     *
     * @param celsius the highest of the run
     * @param wear in percent
     */
    public record Conditions(
            @Nullable Double fullness,
            @Nullable Double celsius,
            @Nullable String firmware,
            @Nullable String kernel,
            @Nullable Long wear,
            @Nullable String link,
            @Nullable String fileSystem) {
        public static Conditions of(Run run) {
            Optional<Target> target = Optional.ofNullable(run.target());
            Optional<Volume> volume = target.map(Target::volume);
            Optional<Drive> drive = target.map(Target::drives)
                    .filter(drives -> drives.size() == 1)
                    .map(drives -> drives.get(0));
            return new Conditions(
                    volume.filter(known -> known.totalBytes() > 0)
                            .map(RunDetails::fullness)
                            .orElse(null),
                    Series.find(run.series(), Series.TEMPERATURE)
                            .flatMap(Series::extent)
                            .map(Extent::max)
                            .orElse(null),
                    drive.map(one -> one.details().get(Drive.FIRMWARE)).orElse(null),
                    run.system().software().get("Kernel"),
                    DriveHealth.wear(run).orElse(null),
                    drive.map(Drive::link).map(Drive.Link::description).orElse(null),
                    volume.map(Volume::fileSystem).orElse(null));
        }
    }

    public Change {
        tests = List.copyOf(tests);
    }

    public Optional<Amount> in(Measurement measurement) {
        return tests.stream()
                .filter(test -> test.isOf(measurement))
                .map(InTest::amount)
                .findFirst();
    }
}
