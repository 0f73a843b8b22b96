package io.drivebench.workload;

import io.drivebench.model.Target;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** A kind of test. The window, the command line and the reports know it only through these declarations. */
public interface Workload {
    String id();

    /** The name in lists. */
    String name();

    /** A short paragraph on what it measures and who should care. */
    String summary();

    List<Option> options();

    /** Throws a {@code UsageException} for options that do not go together. */
    default void validate(Choices choices) {}

    /** The heading of this test's charts, such as "Sequential read". */
    default String title(Choices choices) {
        return name();
    }

    /** The identifying options in words, such as "1 MiB, depth 8". */
    String description(Choices choices);

    /** The keys of the numeric options that have no effect in this test. Each counts as being at its minimum. */
    default Set<String> ignoredOptions(Choices choices) {
        return Set.of();
    }

    /** Whether an option matters in this test. The form hides one that does not, and a sweep along it is refused. */
    default boolean applies(String option, Choices choices) {
        return !ignoredOptions(choices).contains(option);
    }

    /** Whether an option is seldom changed, so that the form folds it away. */
    default boolean isRare(String option) {
        return false;
    }

    /** What stands between a description and a metric's suffix. */
    default String suffixSeparator() {
        return " - ";
    }

    /** One line on what this test tells you. */
    default String purpose(Choices choices) {
        return summary();
    }

    /** The headline metric first: it decides the number of trials, and stands for the test in verdicts. */
    List<Metric> metrics(Choices choices);

    Use use(Choices choices);

    /** Whether the test only reads or only writes; the live chart colours it by that. */
    default Access access(Choices choices) {
        return Access.BOTH;
    }

    Cost cost(Choices choices, Target target);

    /** The most trials that make sense; 1 where a trial changes what the next would find. */
    default int maxTrials(Choices choices) {
        return Integer.MAX_VALUE;
    }

    /** Whether it takes all the free space, which needs the user's consent. */
    default boolean fillsVolume() {
        return false;
    }

    default List<ProgramPaths.Setting> programs() {
        return List.of();
    }

    /** Whether its files are opened by their real path, as other programs do, which another user may redirect. */
    default boolean opensByPath() {
        return !programs().isEmpty();
    }

    /** Looks for files only, so it is quick. */
    default Availability availability(ProgramPaths programs) {
        return Availability.READY;
    }

    /**
     * Throws a {@code DrivebenchException} if this machine or drive cannot run the test. It is asked only of an
     * available workload, and writes nothing.
     */
    default void check(Choices choices, Target target, ProgramPaths programs) {}

    /** Does the untimed set-up. Skip and Stop interrupt the calling thread, here and in the trials. */
    Session open(Choices choices, TestContext context) throws IOException, InterruptedException;
}
