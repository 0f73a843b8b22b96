package io.drivebench.answer;

import io.drivebench.answer.Answer.Question;
import io.drivebench.answer.Answer.Verdict;
import io.drivebench.model.Finding;
import io.drivebench.model.Measurement;
import io.drivebench.model.Plan;
import io.drivebench.model.Requirement;
import io.drivebench.model.Run;
import io.drivebench.model.TestSpec;
import io.drivebench.plan.Threshold;
import io.drivebench.plan.Threshold.Group;
import io.drivebench.support.Message;
import io.drivebench.support.Quantities;
import io.drivebench.workload.io.IoWorkload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Which video formats does the drive sustain, and which classes does the card meet? Both rest on one long write. */
final class UseAnswer {
    enum Kind {
        VIDEO,
        NO_VIDEO,
        VIDEO_UNSURE,
        SLOWEST,
        SLOWEST_AFTER_CACHE,
        NEXT_FORMAT,
        COPY,
        COPY_MEASURED,
        COPY_PARTLY_EXTRAPOLATED,
        COPY_EXTRAPOLATED,
        CLASSES,
        NO_CLASS,
        CLASSES_UNSURE,
        CARD_FIGURES,
        CARD_WRITE,
        MISSED_CLASSES,
        CLOSE_CLASSES,
        UNTESTED_CLASSES,
        INDICATION,
        UNFINISHED,
        TOO_SHORT
    }

    private static final List<Integer> COPIED_GIGABYTES = List.of(10, 100, 1000);

    /** The length of the slowest stretch: a recorder's buffer rides out a moment's stall, but not seconds of it. */
    private static final int WINDOW_SECONDS = 3;
    /** Without direct I/O, bytes are counted in bursts between flushes, and a stretch must span several of those. */
    private static final double BUFFERED_WINDOW_GIGABYTES = 0.5;

    private final Run run;
    private final Measurement write;
    private final WriteSpeeds speeds;
    private final double window;
    private final Bounded slowest;

    private UseAnswer(Run run, Measurement write, WriteSpeeds speeds) {
        this.run = run;
        this.write = write;
        this.speeds = speeds;
        boolean buffered = write.warnings().stream()
                .flatMap(warning -> Stream.ofNullable(warning.findings()).flatMap(List::stream))
                .anyMatch(finding -> finding instanceof Finding.NoDirectIo);
        double share = buffered ? Math.min(1, BUFFERED_WINDOW_GIGABYTES / speeds.gigabytes()) : 0;
        window = Math.max(WINDOW_SECONDS, share * speeds.seconds());
        // These two catch what the curve can miss: a stall at either end, and a cache that ran out at the last moment.
        double speed = Stream.of("throughput", "after-speed")
                .flatMap(metric -> Bounded.of(write, metric).stream())
                .map(Bounded::value)
                .reduce(speeds.slowest(window), Math::min);
        slowest = Bounded.exact(speed, "MB/s");
    }

    static List<Answer> of(Run run) {
        Plan plan = run.plan();
        return plan == null
                ? List.of()
                : plan.uses().stream()
                        .filter(Plan.USES::contains)
                        .map(use -> answer(run, use.equals(Plan.VIDEO)))
                        .toList();
    }

    private static Answer answer(Run run, boolean video) {
        Message unsure = Message.of(video ? Kind.VIDEO_UNSURE : Kind.CLASSES_UNSURE);
        Measurement write = last(run, RequirementAnswer::isLongWrite).orElse(null);
        if (write == null) {
            return Answer.of(Question.USE, Verdict.UNSURE, unsure, Message.of(Kind.UNFINISHED));
        }
        Optional<Answer> answer = WriteSpeeds.of(write)
                .filter(speeds -> speeds.seconds() >= WINDOW_SECONDS)
                .map(speeds -> new UseAnswer(run, write, speeds))
                .map(use -> video ? use.video() : use.card());
        // A warning that only lowers figures still makes every "too slow for" unreliable.
        return Voided.reason(write, Verdict.BAD)
                .map(why -> Answer.of(Question.USE, Verdict.UNSURE, unsure, why))
                .or(() -> answer)
                .orElse(Answer.of(Question.USE, Verdict.UNSURE, unsure, Message.of(Kind.TOO_SHORT)));
    }

    private Answer video() {
        List<String> best = Stream.of(Group.CAMERA, Group.EDITING)
                .flatMap(group ->
                        Threshold.of(group).stream().filter(this::sustains).reduce((low, high) -> high).stream())
                .map(Threshold::name)
                .toList();
        double cache = Bounded.cacheSize(write);
        List<Record> support = new ArrayList<>();
        support.add(Message.of(
                cache > 0 ? Kind.SLOWEST_AFTER_CACHE : Kind.SLOWEST,
                Math.round(window),
                slowest.value(),
                (cache > 0 ? cache : speeds.gigabytes()) * 1e9));
        Stream.of(Group.CAMERA, Group.EDITING)
                .flatMap(group -> Threshold.of(group).stream())
                .filter(format -> !sustains(format))
                .findFirst()
                .ifPresent(next -> support.add(Message.of(Kind.NEXT_FORMAT, next.name(), megabytesPerSecond(next))));
        support.add(copyTimes(cache));
        return best.isEmpty()
                ? new Answer(Question.USE, Verdict.BAD, Message.of(Kind.NO_VIDEO), support)
                : new Answer(Question.USE, Verdict.GOOD, Message.of(Kind.VIDEO, best), support);
    }

    private Message copyTimes(double cache) {
        List<Message> measured = new ArrayList<>();
        List<Message> extrapolated = new ArrayList<>();
        for (int size : COPIED_GIGABYTES) {
            (size > speeds.gigabytes() ? extrapolated : measured)
                    .add(Message.of(Kind.COPY, Quantities.fixed(size, 0), speeds.secondsFor(size, cache)));
        }
        Kind kind = measured.isEmpty()
                ? Kind.COPY_EXTRAPOLATED
                : extrapolated.isEmpty() ? Kind.COPY_MEASURED : Kind.COPY_PARTLY_EXTRAPOLATED;
        return Message.of(kind, measured, extrapolated);
    }

    private boolean sustains(Threshold format) {
        return slowest.against(format.needs().get(0)) == Verdict.GOOD;
    }

    private double megabytesPerSecond(Threshold format) {
        Requirement need = format.needs().get(0);
        return Math.ceil(need.value() / need.inOwnUnit(1, slowest.unit()).orElseThrow());
    }

    private Answer card() {
        Optional<Bounded> reads = smallTransfers("rand-read");
        Optional<Bounded> writes = smallTransfers("rand-write");
        Map<String, Optional<Bounded>> figures =
                Map.of("write", Optional.of(slowest), "reads", reads, "writes", writes);
        Map<Verdict, List<String>> classes = new EnumMap<>(Verdict.class);
        for (Threshold speedClass : Threshold.of(Group.SD_CARD)) {
            Verdict worst = speedClass.needs().stream()
                    .map(need -> figures.getOrDefault(need.metric(), Optional.empty())
                            .map(figure -> figure.against(need))
                            .orElse(Verdict.UNSURE))
                    .max(Comparator.naturalOrder())
                    .orElseThrow();
            classes.computeIfAbsent(worst, unused -> new ArrayList<>()).add(speedClass.name());
        }
        boolean tested = reads.isPresent() && writes.isPresent();
        List<Record> support = new ArrayList<>();
        if (classes.containsKey(Verdict.BAD) && classes.containsKey(Verdict.GOOD)) {
            support.add(Message.of(Kind.MISSED_CLASSES, classes.get(Verdict.BAD)));
        }
        if (classes.containsKey(Verdict.UNSURE)) {
            support.add(Message.of(tested ? Kind.CLOSE_CLASSES : Kind.UNTESTED_CLASSES, classes.get(Verdict.UNSURE)));
        }
        support.add(Message.of(
                tested ? Kind.CARD_FIGURES : Kind.CARD_WRITE,
                slowest.value(),
                reads.map(Bounded::value).orElse(0.0),
                writes.map(Bounded::value).orElse(0.0)));
        support.add(Message.of(Kind.INDICATION));
        return classes.containsKey(Verdict.GOOD)
                ? new Answer(Question.USE, Verdict.GOOD, Message.of(Kind.CLASSES, classes.get(Verdict.GOOD)), support)
                : new Answer(Question.USE, Verdict.BAD, Message.of(Kind.NO_CLASS), support);
    }

    private Optional<Bounded> smallTransfers(String pattern) {
        return last(run, measurement -> {
                    TestSpec test = measurement.test();
                    return test != null
                            && IoWorkload.isPlain(test)
                            && pattern.equals(test.options().get("pattern"))
                            && "4k".equals(test.options().get("block"));
                })
                .filter(measurement -> Voided.reason(measurement, Verdict.BAD).isEmpty())
                .flatMap(measurement -> Bounded.of(measurement, "iops"));
    }

    private static Optional<Measurement> last(Run run, Predicate<Measurement> wanted) {
        return run.measurements().stream()
                .filter(measurement -> measurement.status() == Measurement.Status.COMPLETE)
                .filter(wanted)
                .reduce((earlier, later) -> later);
    }
}
