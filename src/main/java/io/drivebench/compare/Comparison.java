package io.drivebench.compare;

import io.drivebench.compare.data.Aggregate;
import io.drivebench.compare.data.ComparedResult;
import io.drivebench.compare.data.ComparedRun;
import io.drivebench.compare.data.Gap;
import io.drivebench.compare.data.TestDescriptor;
import io.drivebench.compare.grouping.ResultIndex;
import io.drivebench.compare.options.Suite;
import io.drivebench.compare.options.ViewOptions;
import io.drivebench.compare.options.ViewSwitch;
import io.drivebench.compare.ranking.Counts;
import io.drivebench.compare.ranking.Gaps;
import io.drivebench.compare.ranking.Means;
import io.drivebench.compare.ranking.PhoronixRule;
import io.drivebench.compare.ranking.Ranking;
import io.drivebench.compare.ranking.RepeatedRuns;
import io.drivebench.compare.ranking.Statistics;
import io.drivebench.compare.ranking.TestScores;
import io.drivebench.compare.summary.Summaries;
import io.drivebench.compare.summary.Summary;
import io.drivebench.compare.table.ResultTable;
import io.drivebench.compare.table.SystemFacts;
import io.drivebench.compare.table.SystemTable;
import io.drivebench.compare.view.Arrangement;
import io.drivebench.compare.view.ChildCharts;
import io.drivebench.compare.view.Filters;
import io.drivebench.compare.view.Monitors;
import io.drivebench.compare.view.Stages;
import io.drivebench.compare.view.SweepCharts;
import io.drivebench.model.Direction;
import io.drivebench.model.Run;
import io.drivebench.support.Items;
import io.drivebench.support.Lazy;
import io.drivebench.support.Message;
import io.drivebench.workload.Workloads;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs under view options: what the window shows and every report prints. Immutable. */
public final class Comparison {
    private static final int SMALL_TABLE_CELLS = 10_000;
    private static final int MOST_CELLS_A_VALUE = 10;

    private final ResultIndex index;
    private final RepeatedRuns repeats;
    private final Gaps gaps;
    private final ViewOptions options;
    private final List<ComparedRun> allRuns;
    private final List<ComparedRun> runs;
    private final int hiddenResults;

    /** The runs by index. */
    private final List<ComparedRun> marked;

    /** Before filtering. */
    private final List<ComparedResult> ranked;

    /** Filtered and ranked, in their own units: what means and counts are made of. */
    private final List<ComparedResult> kept;

    /** As they are printed, before condensing. */
    private final List<ComparedResult> printed;

    private final List<ComparedResult> storedMonitors;
    private final List<ComparedResult> resultsAsStored;
    private final List<ComparedResult> results;
    private final List<ComparedResult> monitors;
    private final Summary summary;
    private final Statistics statistics;
    private final Lazy<List<ComparedResult>> charted = new Lazy<>(this::mergeAll);
    private final Lazy<List<ComparedResult>> sweeps = new Lazy<>(this::mergeMainFigures);

    private Comparison(ResultIndex index, RepeatedRuns repeats, ViewOptions options, @Nullable Comparison earlier) {
        this.index = index;
        this.repeats = repeats;
        this.options = options;
        marked = Stages.marked(index.runs(), options);
        List<ComparedRun> visible = marked.stream().filter(ComparedRun::visible).toList();
        // Ranking is most of the work, and few options change it.
        if (earlier != null && earlier.marked.equals(marked) && Stages.prepareAlike(earlier.options, options)) {
            gaps = earlier.gaps;
            ranked = earlier.ranked;
        } else {
            gaps = new Gaps(Stages.prepared(index.results(), options), visible, repeats);
            ranked = Ranking.rank(Stages.prepared(Stages.ofVisibleRuns(index.results(), marked), options), gaps);
        }
        kept = Filters.apply(ranked, index, options, visible.size(), gaps);
        hiddenResults = ranked.size() - kept.size();

        TestScores overall = TestScores.of(kept, visible);
        allRuns = Stages.ordered(marked, options, overall);
        runs = allRuns.stream().filter(ComparedRun::visible).toList();
        overall = new TestScores(runs.stream().filter(overall.runs()::contains).toList(), overall.groups());
        summary = Summaries.of(ranked, kept, runs, overall, options, gaps);
        Means means = new Means(kept, runs);
        statistics = new Statistics(
                Means.relative(Aggregate.Kind.OVERALL, "", overall),
                means.asked(options, overall, summary.leftOut()),
                Counts.asked(options, ranked, kept, runs, gaps),
                options.has(ViewSwitch.NO_OVERVIEW) ? List.of() : means.overview(),
                options.has(ViewSwitch.NOTABLE) ? Counts.notable(kept) : List.of());

        Arrangement arrangement = new Arrangement(allRuns, options);
        printed = arrangement.sort(Stages.presented(kept, options, runs, gaps)).stream()
                .map(arrangement::entries)
                .toList();
        resultsAsStored = Stages.condensed(ChildCharts.attach(printed), options);
        results = Stages.readable(resultsAsStored);
        storedMonitors = Stages.ofVisibleRuns(index.monitors(), marked).stream()
                .map(arrangement::entries)
                .toList();
        monitors = Monitors.of(runs, storedMonitors, ranked);
    }

    public static Comparison of(List<Run> runs, ViewOptions options, Workloads workloads) {
        return of(runs, options, workloads, List.of());
    }

    /** With further runs of the same drives, which show how much those vary; it may include the compared ones. */
    public static Comparison of(List<Run> runs, ViewOptions options, Workloads workloads, List<Run> repeats) {
        return new Comparison(ResultIndex.of(runs, workloads), new RepeatedRuns(repeats), options, null);
    }

    /** The same runs under other options; quicker than starting again. */
    public Comparison with(ViewOptions other) {
        return new Comparison(index, repeats, other, this);
    }

    public ViewOptions options() {
        return options;
    }

    /** Every run in the order to show, hidden ones too. */
    public List<ComparedRun> allRuns() {
        return allRuns;
    }

    /** The shown runs, in order. */
    public List<ComparedRun> runs() {
        return runs;
    }

    /** The run with its texts at full length, where {@link ComparedRun#run} has very long ones shortened. */
    public Run whole(ComparedRun run) {
        return index.whole().get(run.index());
    }

    /** The results to chart, in order: filtered, and condensed if the options say so. */
    public List<ComparedResult> results() {
        return results;
    }

    /** The same for scripts, which rely on a latency staying in microseconds. */
    public List<ComparedResult> resultsAsStored() {
        return resultsAsStored;
    }

    /** For data formats: the shown results uncondensed, each followed by its cost and stored series, then stored monitors. */
    public List<ComparedResult> flatResults() {
        return Stream.concat(
                        printed.stream()
                                .flatMap(result -> Stream.concat(Stream.of(result), result.children().stream())),
                        storedMonitors.stream())
                .toList();
    }

    /** How many tests are shown. Each may have several results, and a sweep is one, as in the verdict. */
    public int tests() {
        return TestScores.count(kept)
                + Items.filter(TestScores.byTest(kept), test -> test.stream().noneMatch(TestScores::usable))
                        .size();
    }

    /** How many results the filters hide. */
    public int hiddenResults() {
        return hiddenResults;
    }

    /** The suites that have a result here, whatever the filters. */
    public List<Suite> suites() {
        Set<String> workloads = index.results().stream()
                .map(result -> result.subject().workload())
                .collect(Collectors.toSet());
        return Stream.of(Suite.values())
                .filter(suite -> workloads.stream().anyMatch(suite::contains))
                .toList();
    }

    public Summary summary() {
        return summary;
    }

    /** How one run compares with another over all the tests that they share; empty if there is none. */
    public Optional<Gap> gap(ComparedRun one, ComparedRun other) {
        return gaps.overall(one, other);
    }

    /** The same in one uncondensed result; empty unless it has a direction and a score for both. */
    public Optional<Gap> gap(ComparedRun one, ComparedRun other, ComparedResult result) {
        return result.direction() == Direction.NONE || result.scoreOf(one) == null || result.scoreOf(other) == null
                ? Optional.empty()
                : Optional.of(gaps.between(one, other, List.of(result)));
    }

    public Statistics statistics() {
        return statistics;
    }

    /** The results with each sweep as one, for pictures; unless the options group them otherwise. */
    public List<ComparedResult> charted() {
        return charted.get();
    }

    private List<ComparedResult> mergeAll() {
        return Stages.readable(SweepCharts.merge(resultsAsStored));
    }

    /** The main figure of each sweep. */
    public List<ComparedResult> sweeps() {
        return sweeps.get();
    }

    /** A sweep holds one metric, so the others need not be merged. */
    private List<ComparedResult> mergeMainFigures() {
        Set<String> main = printed.stream()
                .map(ComparedResult::subject)
                .filter(subject -> subject.rank() == 0)
                .map(TestDescriptor::metric)
                .collect(Collectors.toSet());
        return Stages.readable(Items.filter(
                SweepCharts.merge(Items.filter(
                        printed, result -> main.contains(result.subject().metric()))),
                result -> result.isSweep() && result.subject().rank() == 0));
    }

    /** Series over whole runs, temperature first. */
    public List<ComparedResult> monitors() {
        return monitors;
    }

    /** Each reason why shown runs have no temperature. */
    public List<Message> missingTemperatures() {
        return Monitors.missingTemperatures(runs, monitors);
    }

    /** Whether the table would be large and nearly all dashes, and so far larger than the values in it. */
    public boolean tableIsMostlyEmpty() {
        long cells = (long) runs.size() * printed.size();
        long filled =
                printed.stream().mapToLong(result -> result.entries().size()).sum();
        return cells > SMALL_TABLE_CELLS && cells > MOST_CELLS_A_VALUE * filled;
    }

    public ResultTable table() {
        return ResultTable.of(Stages.readable(flatResults()), runs, options.has(ViewSwitch.DETAILED_TABLE));
    }

    /** The table in the units of {@link #resultsAsStored}. */
    public ResultTable tableAsStored() {
        return ResultTable.of(flatResults(), runs, options.has(ViewSwitch.DETAILED_TABLE));
    }

    public SystemTable system() {
        return SystemFacts.table(runs, options.has(ViewSwitch.DETAILED_SYSTEM));
    }

    /** Plain first places by run name, by the Phoronix rule; a run without one is absent. */
    public Map<String, Integer> wins() {
        Map<ComparedRun, Integer> places = PhoronixRule.places(kept, runs, true);
        Map<String, Integer> wins = new LinkedHashMap<>();
        runs.stream().filter(places::containsKey).forEach(run -> wins.put(run.name(), places.getOrDefault(run, 0)));
        return Collections.unmodifiableMap(wins);
    }

    /** By run name, by the Phoronix rule on the values as printed; empty where that gives none. */
    public Map<String, Double> geometricMean() {
        return PhoronixRule.geometricMean(printed, runs);
    }
}
