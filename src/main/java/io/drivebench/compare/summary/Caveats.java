package io.drivebench.compare.summary;

import io.drivebench.compare.data.ComparedResult;
import io.drivebench.compare.data.ComparedRun;
import io.drivebench.compare.data.Entry;
import io.drivebench.compare.data.Note;
import io.drivebench.compare.options.NoteLevel;
import io.drivebench.compare.options.ViewOptions;
import io.drivebench.compare.options.ViewSwitch;
import io.drivebench.compare.ranking.TestScores;
import io.drivebench.compare.table.SystemFacts;
import io.drivebench.compare.table.SystemTable;
import io.drivebench.model.Drive;
import io.drivebench.model.Run;
import io.drivebench.model.RunDetails;
import io.drivebench.model.SystemDescription;
import io.drivebench.model.Target;
import io.drivebench.support.Items;
import io.drivebench.support.Message;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds how the runs differ beyond the drive, and which figures carry warnings. */
final class Caveats {
    /** The labels of the system table that bear on a drive's figures. */
    private static final List<String> RELEVANT = List.of(
            "Processor",
            "Motherboard",
            "Memory",
            "OS",
            "Kernel",
            "System Layer",
            SystemFacts.FILE_SYSTEM,
            SystemFacts.MOUNT_OPTIONS,
            Drive.WRITE_CACHE,
            Drive.SCHEDULER,
            SystemFacts.LAYERS,
            RunDetails.SYSTEM_DRIVE);

    private static final int MOST_NAMED_APART = 3;

    private Caveats() {}

    static List<Caveat> of(List<ComparedResult> results, List<ComparedRun> runs, ViewOptions options) {
        List<Caveat> caveats = new ArrayList<>(differences(runs));
        List<ComparedRun> imported = runs.stream()
                .filter(run -> run.run().target() == null && !run.run().origin().equals(Run.MEASURED))
                .toList();
        if (!imported.isEmpty() && imported.size() < runs.size()) {
            caveats.add(new Caveat.Imported(imported.size(), Note.runs(imported, runs.size())));
        }
        settings(results).ifPresent(caveats::add);
        for (ComparedRun run : runs) {
            long elsewhere = run.run().measurements().stream()
                    .filter(test -> changedSystem(test.system(), run.run().system()))
                    .count();
            if (elsewhere > 0) {
                caveats.add(new Caveat.ChangedSystem(run, elsewhere));
            }
        }
        Set<String> drives = runs.stream()
                .map(run -> Optional.ofNullable(run.run().target())
                        .map(Target::driveId)
                        .orElse(""))
                .collect(Collectors.toSet());
        if (runs.size() > 1 && drives.size() == 1 && !drives.contains("")) {
            caveats.add(new Caveat.SameDrive());
        }
        warnings(results, runs.size(), options.notes()).ifPresent(caveats::add);
        if (options.has(ViewSwitch.PER_DOLLAR) || options.has(ViewSwitch.PER_TERABYTE)) {
            boolean perTerabyte = options.has(ViewSwitch.PER_TERABYTE);
            List<ComparedRun> unpriced =
                    runs.stream().filter(run -> run.price(perTerabyte) == null).toList();

            List<String> currencies = ComparedRun.currencies(runs);
            if (currencies.size() > 1) {
                caveats.add(new Caveat.MixedCurrencies(currencies));
            }
            if (!unpriced.isEmpty()) {
                Message whose = Note.runs(unpriced, runs.size());
                caveats.add(perTerabyte ? new Caveat.NoTerabytePrice(whose) : new Caveat.NoPrice(whose));
            }
        }
        return caveats;
    }

    /** Another machine differs in nearly everything, so many components that divide the runs alike share a sentence. */
    private static List<Caveat> differences(List<ComparedRun> runs) {
        Map<List<List<ComparedRun>>, List<SystemTable.Row>> alike = new LinkedHashMap<>();
        for (SystemTable.Row row : SystemFacts.table(runs, false).rows()) {
            Map<String, List<ComparedRun>> holders = runsByValue(row, runs);
            if (RELEVANT.contains(row.label()) && holders.size() > 1) {
                alike.computeIfAbsent(List.copyOf(holders.values()), unused -> new ArrayList<>())
                        .add(row);
            }
        }
        List<Caveat> caveats = new ArrayList<>();
        alike.forEach((groups, rows) -> {
            List<Message> whose =
                    groups.stream().map(group -> Note.runs(group, runs.size())).toList();
            if (rows.size() > MOST_NAMED_APART) {
                List<String> labels = rows.stream().map(SystemTable.Row::label).toList();
                caveats.add(new Caveat.Systems(groups.size(), labels, whose));
                return;
            }
            rows.forEach(row ->
                    caveats.add(new Caveat.Component(row.label(), withRuns(runsByValue(row, runs), runs.size()))));
        });
        return caveats;
    }

    private static List<Message> withRuns(Map<String, ? extends Collection<ComparedRun>> holders, int total) {
        return holders.entrySet().stream()
                .map(one -> total == 1
                        ? Note.NAME.of(one.getKey())
                        : Note.WITH_RUNS.of(one.getKey(), Note.runs(List.copyOf(one.getValue()), total)))
                .toList();
    }

    private static Map<String, List<ComparedRun>> runsByValue(SystemTable.Row row, List<ComparedRun> runs) {
        Map<String, List<ComparedRun>> holders = new LinkedHashMap<>();
        for (int i = 0; i < runs.size(); i++) {
            if (!row.values().get(i).isEmpty()) {
                holders.computeIfAbsent(row.values().get(i), unused -> new ArrayList<>())
                        .add(runs.get(i));
            }
        }
        return holders;
    }

    private static boolean changedSystem(@Nullable SystemDescription own, SystemDescription runs) {
        return own != null
                && RELEVANT.stream()
                        .anyMatch(label -> !Objects.equals(
                                        own.hardware().get(label),
                                        runs.hardware().get(label))
                                || !Objects.equals(
                                        own.software().get(label),
                                        runs.software().get(label)));
    }

    /** Settings and programs that differ between the runs of one chart. */
    private static Optional<Caveat> settings(List<ComparedResult> results) {
        Set<String> labels = new LinkedHashSet<>();
        int tests = 0;
        for (List<ComparedResult> metrics : TestScores.byTest(results)) {
            Map<String, String> seen = new HashMap<>();
            Set<String> differing = new LinkedHashSet<>();
            for (Entry entry : metrics.get(0).counted().values()) {
                entry.settings().forEach((label, value) -> {
                    if (!seen.computeIfAbsent(label, unused -> value).equals(value)) {
                        differing.add(label.toLowerCase(Locale.ROOT));
                    }
                });
            }
            differing.addAll(setInOnlySome(metrics.get(0).counted().values()));
            labels.addAll(differing);
            tests += differing.isEmpty() ? 0 : 1;
        }
        return tests == 0 ? Optional.empty() : Optional.of(new Caveat.Settings(tests, List.copyOf(labels)));
    }

    /** An option that is off, such as a data cap, has no footnote. An import's silence says nothing. */
    private static List<String> setInOnlySome(Collection<Entry> entries) {
        List<List<String>> labels = entries.stream()
                .filter(entry -> entry.measurement().test() != null)
                .map(entry -> Items.map(entry.footnotes(), Entry.Fact::label))
                .toList();
        return labels.stream()
                .flatMap(List::stream)
                .filter(label -> !label.isEmpty() && !labels.stream().allMatch(own -> own.contains(label)))
                .map(label -> label.toLowerCase(Locale.ROOT))
                .toList();
    }

    private static Optional<Caveat> warnings(List<ComparedResult> results, int total, NoteLevel notes) {
        Map<String, Set<ComparedRun>> runs = new LinkedHashMap<>();
        for (ComparedResult result : results) {
            for (Entry entry : result.entries()) {
                entry.warnings().stream()
                        .filter(notes::marks)
                        .forEach(warning -> runs.computeIfAbsent(warning.code(), unused -> new LinkedHashSet<>())
                                .add(entry.run()));
            }
        }
        return runs.isEmpty() ? Optional.empty() : Optional.of(new Caveat.Warnings(withRuns(runs, total)));
    }
}
