package io.drivebench.settings;

import io.drivebench.model.ThroughputUnit;
import io.drivebench.model.TrialPolicy;
import io.drivebench.support.Quantities;
import io.drivebench.workload.ProgramPaths;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The user's preferences. A value that cannot be read counts as its default, and unknown keys are kept. */
public record Settings(Map<String, String> values) {
    private static final String PROGRAM = "program.";

    /** The window's colours. */
    public enum Theme {
        SYSTEM,
        LIGHT,
        DARK
    }

    public Settings {
        values = Map.copyOf(values);
    }

    public Theme theme() {
        return read("theme", text -> Theme.valueOf(text.toUpperCase(Locale.ROOT)))
                .orElse(Theme.SYSTEM);
    }

    public Settings withTheme(Theme theme) {
        return with("theme", theme.name().toLowerCase(Locale.ROOT));
    }

    /** The unit that the window shows throughput in. */
    public ThroughputUnit unit() {
        return read("unit", Function.identity())
                .flatMap(ThroughputUnit::bySymbol)
                .orElse(ThroughputUnit.MB);
    }

    public Settings withUnit(ThroughputUnit unit) {
        return with("unit", unit.symbol());
    }

    /** The policy that replaces every preset's own, if the user chose one. */
    public Optional<TrialPolicy> trials() {
        return read("trials.min", Integer::valueOf)
                .filter(min -> min > 0)
                .map(min -> new TrialPolicy(
                        min,
                        Math.max(min, read("trials.max", Integer::valueOf).orElse(min)),
                        read("trials.precision", Double::valueOf)
                                .filter(share -> share > 0)
                                .orElse(TrialPolicy.ADAPTIVE.precision()),
                        read("trials.maxSeconds", Integer::valueOf).orElse(TrialPolicy.ADAPTIVE.maxSeconds()),
                        read("trials.steadyState", Boolean::valueOf).orElse(false)));
    }

    public Settings withTrials(@Nullable TrialPolicy policy) {
        if (policy == null) {
            return with("trials.min", "");
        }
        return with("trials.min", String.valueOf(policy.minTrials()))
                .with("trials.max", String.valueOf(policy.maxTrials()))
                .with("trials.precision", String.valueOf(policy.precision()))
                .with("trials.maxSeconds", String.valueOf(policy.maxSeconds()))
                .with("trials.steadyState", String.valueOf(policy.steadyState()));
    }

    /** The space that a run leaves free, if the user chose it. */
    public OptionalLong reserve() {
        return Quantities.parseSize(values.getOrDefault("reserve", ""));
    }

    public Settings withReserve(@Nullable Long bytes) {
        return with("reserve", bytes == null ? "" : Quantities.compactSize(bytes));
    }

    /** The space that a run leaves free on a volume of this size: by default 5%, up to 1 GiB. */
    public long reserveFor(long volumeBytes) {
        return reserve().orElse(Math.min(volumeBytes / 20, Quantities.GIB));
    }

    public ProgramPaths programs() {
        return new ProgramPaths(values.entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(PROGRAM))
                .collect(Collectors.toMap(entry -> entry.getKey().substring(PROGRAM.length()), Map.Entry::getValue)));
    }

    public Settings withProgram(String key, String path) {
        return with(PROGRAM + key, path.strip());
    }

    /** Any value, such as the window's size or the last choices, through a parser that may throw. */
    public <T> Optional<T> read(String key, Function<String, T> parser) {
        try {
            return Optional.ofNullable(values.get(key)).map(String::strip).map(parser);
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** An empty value removes the key. */
    public Settings with(String key, String value) {
        Map<String, String> changed = new HashMap<>(values);
        if (value.isEmpty()) {
            changed.remove(key);
        } else {
            changed.put(key, value);
        }
        return new Settings(changed);
    }
}
