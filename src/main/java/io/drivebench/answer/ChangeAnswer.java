package io.drivebench.answer;

import io.drivebench.answer.Answer.Question;
import io.drivebench.answer.Answer.Verdict;
import io.drivebench.compare.data.QuickTest;
import io.drivebench.compare.data.References;
import io.drivebench.compare.data.Words;
import io.drivebench.model.Change;
import io.drivebench.model.Change.Amount;
import io.drivebench.model.Change.Conditions;
import io.drivebench.model.Change.InTest;
import io.drivebench.model.Change.Outcome;
import io.drivebench.model.Measurement;
import io.drivebench.model.Run;
import io.drivebench.support.Dates;
import io.drivebench.support.Message;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Did the drive get slower? It reports the {@link Change} that was stored when the run ended. */
public final class ChangeAnswer {
    enum Kind {
        SAME,
        SLOWER,
        FASTER,
        PARTLY_SLOWER,
        UNSURE,
        TILE_SLOWER,
        TILE_FASTER,
        RANGE,
        NOISE,
        WORST_TEST,
        TOO_FEW_TRIALS,
        TOO_NOISY,
        DIFFERENCES,
        FULLNESS,
        TEMPERATURE,
        FIRMWARE,
        KERNEL,
        WEAR,
        LINK,
        FILE_SYSTEM
    }

    // Smaller differences are not worth a reader's time; they decide nothing.
    private static final double FULLNESS_STEP = 0.05;
    private static final double CELSIUS_STEP = 5;

    private ChangeAnswer() {}

    public static Optional<Answer> of(Run run) {
        return stored(run)
                // A test that is run once, such as a long fill, was not run to answer this.
                .filter(change -> change.overall().outcome() != Outcome.UNTESTED
                        || run.measurements().stream()
                                .flatMap(measurement -> Stream.ofNullable(measurement.test()))
                                .anyMatch(test -> QuickTest.of(test).isPresent()))
                .map(change -> answer(run, change));
    }

    /** "36% slower than on 25 Nov", only where that is more than noise. */
    public static Optional<Message> ofTest(Run run, Measurement measurement) {
        return stored(run)
                .flatMap(change -> change.in(measurement)
                        .filter(Amount::isMoreThanNoise)
                        .map(amount -> Message.of(
                                amount.outcome() == Outcome.SLOWER ? Kind.TILE_SLOWER : Kind.TILE_FASTER,
                                size(amount.ratio()),
                                day(run, change))));
    }

    private static Optional<Change> stored(Run run) {
        return Optional.ofNullable(run.change()).filter(change -> change.since() != null);
    }

    private static Answer answer(Run run, Change change) {
        Amount overall = change.overall();
        String day = day(run, change);
        if (overall.low() == null || overall.high() == null) {
            return Answer.of(
                    Question.CHANGE, Verdict.UNSURE, Message.of(Kind.UNSURE, day), Message.of(Kind.TOO_FEW_TRIALS));
        }
        List<InTest> slower = change.tests().stream()
                .filter(test -> test.amount().outcome() == Outcome.SLOWER)
                .toList();
        boolean fell = overall.outcome() == Outcome.SLOWER;
        Optional<Message> busy = run.measurements().stream()
                .filter(measurement -> (fell && slower.isEmpty() ? change.tests() : slower)
                        .stream().anyMatch(test -> test.isOf(measurement)))
                .flatMap(measurement -> Voided.reason(measurement, Verdict.BAD).stream())
                .findFirst();
        if (busy.isPresent()) {
            return Answer.of(Question.CHANGE, Verdict.UNSURE, Message.of(Kind.UNSURE, day), busy.get());
        }
        double low = size(overall.low());
        double high = size(overall.high());
        List<Record> support = new ArrayList<>();
        support.add(
                overall.high() < 1 || overall.low() > 1
                        ? Message.of(Kind.RANGE, Math.min(low, high), Math.max(low, high))
                        : Message.of(Kind.NOISE, low, high));
        slower.stream()
                .min(Comparator.comparingDouble(test -> test.amount().ratio()))
                .filter(unused -> change.tests().size() > 1)
                .ifPresent(test -> support.add(Message.of(
                        Kind.WORST_TEST,
                        Words.named(test.title(), test.description()),
                        size(test.amount().ratio()))));
        List<Message> differences = differences(change.before(), Conditions.of(run));
        if (!differences.isEmpty()) {
            support.add(Message.of(Kind.DIFFERENCES, differences));
        }
        if (overall.isMoreThanNoise()) {
            return new Answer(
                    Question.CHANGE,
                    fell ? Verdict.BAD : Verdict.GOOD,
                    Message.of(fell ? Kind.SLOWER : Kind.FASTER, size(overall.ratio()), day),
                    support);
        }
        if (!slower.isEmpty()) {
            return new Answer(
                    Question.CHANGE,
                    Verdict.BAD,
                    Message.of(Kind.PARTLY_SLOWER, slower.size(), change.tests().size(), day),
                    support);
        }
        if (overall.low() < References.TABLE.farBelow()) {
            support.add(Message.of(Kind.TOO_NOISY));
            return new Answer(Question.CHANGE, Verdict.UNSURE, Message.of(Kind.UNSURE, day), support);
        }
        return new Answer(Question.CHANGE, Verdict.GOOD, Message.of(Kind.SAME, day), support);
    }

    private static List<Message> differences(Conditions then, Conditions now) {
        return Stream.of(
                        moved(Kind.FULLNESS, then.fullness(), now.fullness(), FULLNESS_STEP),
                        moved(Kind.TEMPERATURE, then.celsius(), now.celsius(), CELSIUS_STEP),
                        changed(Kind.WEAR, then.wear(), now.wear()),
                        changed(Kind.LINK, then.link(), now.link()),
                        changed(Kind.FILE_SYSTEM, then.fileSystem(), now.fileSystem()),
                        changed(Kind.FIRMWARE, then.firmware(), now.firmware()),
                        changed(Kind.KERNEL, then.kernel(), now.kernel()))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Message> moved(Kind kind, @Nullable Double then, @Nullable Double now, double step) {
        return then != null && now != null && Math.abs(now - then) >= step
                ? changed(kind, then, now)
                : Optional.empty();
    }

    private static Optional<Message> changed(Kind kind, @Nullable Object then, @Nullable Object now) {
        return then == null || now == null || then.equals(now)
                ? Optional.empty()
                : Optional.of(Message.of(kind, then, now));
    }

    private static double size(double ratio) {
        return Math.abs(ratio - 1);
    }

    private static String day(Run run, Change change) {
        Instant since = Objects.requireNonNull(change.since());
        return Dates.day(since, Objects.requireNonNullElse(run.started(), since));
    }
}
