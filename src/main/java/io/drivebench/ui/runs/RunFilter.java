package io.drivebench.ui.runs;

import io.drivebench.model.RunSummary;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which runs are listed.
 *
 * @param text words, each of which must occur somewhere in the run's entry
 * @param from the first day, if any
 * @param to the last day, if any
 */
record RunFilter(
        String text,
        Map<Facet, String> facets,
        @Nullable LocalDate from,
        @Nullable LocalDate to) {
    static final RunFilter NONE = new RunFilter("", Map.of(), null, null);

    /** A property that has few enough values to pick from. */
    enum Facet {
        DRIVE,
        WORKLOAD,
        FILE_SYSTEM,
        TAG,
        ORIGIN;

        List<String> of(RunSummary run) {
            return switch (this) {
                case DRIVE -> List.of(run.drive());
                case WORKLOAD -> run.workloads();
                case FILE_SYSTEM -> List.of(run.fileSystem());
                case TAG -> run.tags();
                case ORIGIN -> List.of(run.origin());
            };
        }
    }

    List<RunSummary> apply(RunIndex index, ZoneId zone) {
        if (text.isEmpty() && facets.isEmpty() && from == null && to == null) {
            return index.runs();
        }
        List<String> words = Stream.of(text.toLowerCase(Locale.ROOT).split("\\s+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
        Instant earliest = from == null ? Instant.MIN : from.atStartOfDay(zone).toInstant();
        Instant end =
                to == null ? Instant.MAX : to.plusDays(1).atStartOfDay(zone).toInstant();
        List<RunSummary> kept = new ArrayList<>();
        for (int i = 0; i < index.runs().size(); i++) {
            RunSummary run = index.runs().get(i);
            Instant started = run.started();
            boolean inTime =
                    started == null ? from == null && to == null : !started.isBefore(earliest) && started.isBefore(end);
            if (inTime && words.stream().allMatch(index.searchable().get(i)::contains) && hasFacets(run)) {
                kept.add(run);
            }
        }
        return kept;
    }

    private boolean hasFacets(RunSummary run) {
        return facets.keySet().stream().allMatch(facet -> facet.of(run).contains(facets.get(facet)));
    }
}
