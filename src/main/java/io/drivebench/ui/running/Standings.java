package io.drivebench.ui.running;

import io.drivebench.compare.Comparison;
import io.drivebench.compare.data.ComparedResult;
import io.drivebench.compare.data.ComparedRun;
import io.drivebench.compare.data.Entry;
import io.drivebench.compare.data.Gap;
import io.drivebench.compare.options.ViewOptions;
import io.drivebench.compare.ranking.Ranking;
import io.drivebench.compare.summary.Summary;
import io.drivebench.model.Run;
import io.drivebench.model.TestSpec;
import io.drivebench.workload.Workloads;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A head to head as it stands, judged as the comparison of its runs will be.
 *
 * @param tests a test without a pair of figures has none
 */
record Standings(Summary summary, Optional<Lead> overall, Map<TestSpec, Lead> tests) {
    /** The drive in front against the next. */
    record Lead(ComparedRun front, Gap gap, int rounds) {}

    static Standings of(List<Run> runs, Workloads workloads) {
        Comparison comparison = Comparison.of(runs, ViewOptions.DEFAULT, workloads);
        Map<TestSpec, Lead> tests = new HashMap<>();
        for (ComparedResult result : comparison.flatResults()) {
            List<Entry> scored = result.counted().values().stream()
                    .sorted(Comparator.comparingDouble(
                            entry -> -Ranking.merit(entry.requireScore(), result.direction())))
                    .toList();
            if (result.kind() == ComparedResult.Kind.VALUE && result.subject().rank() == 0 && scored.size() > 1) {
                ComparedRun front = scored.get(0).run();
                ComparedRun next = scored.get(1).run();
                int rounds = scored.stream()
                        .mapToInt(entry -> entry.measurement().trialSeconds().size())
                        .min()
                        .orElse(0);
                // Where one drive has a trial more, the pairs can put the other in front.
                comparison
                        .gap(front, next, result)
                        .flatMap(gap -> gap.ratio() >= 1
                                ? Optional.of(new Lead(front, gap, rounds))
                                : comparison.gap(next, front, result).map(reverse -> new Lead(next, reverse, rounds)))
                        .ifPresent(lead -> tests.put(scored.get(0).measurement().test(), lead));
            }
        }
        Optional<Lead> overall = Optional.ofNullable(comparison.summary().overall())
                .map(verdict -> new Lead(verdict.leader(), verdict.lead().gap(), 0));
        return new Standings(comparison.summary(), overall, tests);
    }
}
