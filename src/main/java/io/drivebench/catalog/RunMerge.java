package io.drivebench.catalog;

import io.drivebench.model.DriveHealth;
import io.drivebench.model.Measurement;
import io.drivebench.model.Plan;
import io.drivebench.model.Price;
import io.drivebench.model.Requirement;
import io.drivebench.model.Run;
import io.drivebench.model.RunDetails;
import io.drivebench.model.RunStatus;
import io.drivebench.model.Series;
import io.drivebench.model.SystemDescription;
import io.drivebench.model.Target;
import io.drivebench.model.Turn;
import io.drivebench.support.Items;
import io.drivebench.support.UsageException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes one run of several on one drive. Where a part's facts are not the whole's, its tests keep them. */
final class RunMerge {
    private static final String MERGED = "Merged from";

    private final List<Run> parts;
    /** The part that knows the drive, if any does. */
    private final Run lead;

    private final SystemDescription system;

    private RunMerge(List<Run> parts) {
        this.parts = parts;
        lead = Items.find(parts, part -> part.target() != null).orElse(parts.get(0));
        system = Items.find(Items.concat(List.of(lead), parts), RunMerge::knowsSystem)
                .orElse(lead)
                .system();
    }

    /** The first gives the id and the name, and the tests keep their order. */
    static Run of(List<Run> parts) {
        return parts.size() == 1 ? parts.get(0) : new RunMerge(parts).whole();
    }

    private Run whole() {
        parts.forEach(this::requireSameDrive);
        List<Measurement> measurements = new ArrayList<>();
        List<Series> series = new ArrayList<>();
        double seconds = 0;
        for (Run part : parts) {
            for (Measurement measurement : part.measurements()) {
                measurements.add(moved(measurement, part, seconds));
            }
            for (Series samples : part.series()) {
                append(series, samples, seconds);
            }
            seconds += part.seconds();
        }
        Run priced = Items.find(parts, part -> part.price() != null).orElse(lead);
        Run whole = lead.toBuilder()
                .id(parts.get(0).id())
                .name(parts.get(0).name())
                .status(status())
                .started(started())
                .seconds(seconds)
                .plan(all(Run::plan).reduce(RunMerge::joined).orElse(null))
                .system(system)
                .measurements(measurements)
                .series(series)
                .details(details(priced.cost()))
                .notes(all(Run::notes)
                        .filter(notes -> !notes.isEmpty())
                        .distinct()
                        .collect(Collectors.joining("\n\n")))
                .tags(all(Run::tags).flatMap(List::stream).distinct().toList())
                .price(priced.price())
                .currency(priced.currency())
                .health(health())
                .build();
        return RunDetails.withFailure(
                whole,
                all(RunDetails::failure).flatMap(Optional::stream).findFirst().orElse(null));
    }

    private void requireSameDrive(Run part) {
        Target own = part.target();
        Target first = lead.target();
        if (own != null && first != null && !own.driveId().equals(first.driveId())) {
            throw new UsageException(
                    "\"" + lead.name() + "\" and \"" + part.name() + "\" were measured on different drives.",
                    "A run holds one drive's results. Compare shows several side by side.");
        }
    }

    private Measurement moved(Measurement test, Run part, double later) {
        Map<String, String> details = new LinkedHashMap<>(test.details());
        part.details().forEach((label, value) -> {
            if (!label.equals(MERGED) && !value.equals(lead.details().get(label))) {
                details.putIfAbsent(label, value);
            }
        });
        if (!part.origin().equals(lead.origin()) && !part.origin().equals(Run.MEASURED)) {
            details.putIfAbsent(RunDetails.IMPORTED_FROM, part.origin());
        }
        boolean elsewhere =
                test.system() == null && knowsSystem(part) && !part.system().equals(system);
        return test.toBuilder()
                .started(test.started() == null ? part.started() : test.started())
                .offsetSeconds(test.offsetSeconds() + later)
                .storedTurns(Items.map(test.turns(), turn -> new Turn(turn.from() + later, turn.to() + later)))
                .system(elsewhere ? part.system() : test.system())
                .details(details)
                .build();
    }

    /** A part's samples follow the previous part's. Those without times cannot be joined, and stay separate. */
    private static void append(List<Series> all, Series next, double later) {
        double[] times = Arrays.stream(next.positions()).map(at -> at + later).toArray();
        for (int index = 0; index < all.size(); index++) {
            Series own = all.get(index);
            boolean alike = own.kind().equals(next.kind()) && own.unit().equals(next.unit());
            if (alike && isTimed(own) && isTimed(next)) {
                double[] values = joined(own.values(), next.values());
                all.set(index, new Series(own.kind(), own.unit(), joined(own.positions(), times), values));
                return;
            }
        }
        all.add(new Series(next.kind(), next.unit(), times, next.values()));
    }

    private static boolean isTimed(Series series) {
        return series.hasPositions() || series.size() == 0;
    }

    private static double[] joined(double[] first, double[] second) {
        return DoubleStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
    }

    private static Plan joined(Plan first, Plan second) {
        List<Requirement> renumbered = Items.map(second.requirements(), requirement -> {
            Integer number = requirement.test();
            return number == null
                    ? requirement
                    : requirement.onTest(number + first.tests().size());
        });
        return first.withTests(Items.concat(first.tests(), second.tests()))
                .withRating(first.rating() == null ? second.rating() : first.rating())
                .alsoAsking(second.withRequirements(renumbered));
    }

    /** The earliest, but an imported file does not move a run of ours within its drive's history. */
    private @Nullable Instant started() {
        return parts.stream()
                .filter(part -> part.target() != null || lead.target() == null)
                .flatMap(part -> Stream.ofNullable(part.started()))
                .min(Comparator.naturalOrder())
                .orElse(null);
    }

    /** An import has failed only if all its tests have; a run of ours that ended early has tests left to resume. */
    private RunStatus status() {
        boolean allFailed = all(Run::status).allMatch(RunStatus.FAILED::equals);
        return parts.stream()
                .filter(part -> part.status() != RunStatus.FAILED || part.target() != null || allFailed)
                .map(Run::status)
                .filter(status -> status != RunStatus.COMPLETE)
                .findFirst()
                .orElse(RunStatus.COMPLETE);
    }

    /** Names the parts, each with its price if that is not the whole's. */
    private Map<String, String> details(@Nullable Price price) {
        List<String> names = Items.map(parts, part -> {
            Price own = part.cost();
            String earlier = part.details().get(MERGED);
            // The first lends its name to the whole, while another's would be gone.
            String name = earlier == null
                    ? part.name()
                    : part.id() == parts.get(0).id() ? earlier : part.name() + " [" + earlier + "]";
            return name + (own == null || own.equals(price) ? "" : " (" + own.text() + ")");
        });
        Map<String, String> details = new LinkedHashMap<>(lead.details());
        details.put(MERGED, String.join(", ", names));
        return details;
    }

    /** From the first reading of the earliest part to the last of the latest. */
    private @Nullable List<DriveHealth> health() {
        List<DriveHealth> readings = parts.stream()
                .sorted(Comparator.comparing(part -> Objects.requireNonNullElse(part.started(), Instant.MAX)))
                .flatMap(part -> Stream.ofNullable(part.health()).flatMap(List::stream))
                .toList();
        if (readings.isEmpty()) {
            return lead.health();
        }
        return Items.map(
                Items.grouped(readings, DriveHealth::driveId).values(),
                own -> own.stream()
                        .reduce((earlier, later) -> new DriveHealth(
                                earlier.driveId(),
                                earlier.before() == null ? later.before() : earlier.before(),
                                later.after() == null ? earlier.after() : later.after()))
                        .orElseThrow());
    }

    private static boolean knowsSystem(Run run) {
        return !run.system().equals(SystemDescription.UNKNOWN);
    }

    /** A fact of each part that has it. */
    private <T> Stream<T> all(Function<Run, @Nullable T> fact) {
        return parts.stream().flatMap(part -> Stream.ofNullable(fact.apply(part)));
    }
}
