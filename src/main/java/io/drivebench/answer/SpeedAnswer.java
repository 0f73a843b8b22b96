package io.drivebench.answer;

import static io.drivebench.compare.data.QuickTest.RAND_READ_SINGLE;
import static io.drivebench.compare.data.QuickTest.SEQ_READ;
import static io.drivebench.compare.data.QuickTest.SEQ_WRITE;
import static io.drivebench.compare.data.References.TABLE;

import io.drivebench.answer.Answer.Question;
import io.drivebench.answer.Answer.Verdict;
import io.drivebench.compare.data.QuickTest;
import io.drivebench.compare.data.References.Range;
import io.drivebench.compare.options.DriveClass;
import io.drivebench.model.Drive;
import io.drivebench.model.Measurement;
import io.drivebench.model.RatingCheck;
import io.drivebench.model.Run;
import io.drivebench.model.RunStatus;
import io.drivebench.model.Target;
import io.drivebench.model.Volume;
import io.drivebench.plan.Presets;
import io.drivebench.run.warnings.Shortfall;
import io.drivebench.support.Message;
import io.drivebench.support.Quantities;
import io.drivebench.system.storage.DiskFacts;
import io.drivebench.workload.Choices;
import io.drivebench.workload.Metric;
import io.drivebench.workload.io.IoWorkload;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Is the drive as fast as it should be? Large reads, large writes and small reads, against its link and its class. */
final class SpeedAnswer {
    enum Kind {
        USUAL,
        USUAL_AND_HEALTHY,
        SLOW,
        PERHAPS_SLOW,
        HELD_BACK,
        UNSURE,
        RESEMBLES,
        READ,
        READ_OF_LINK,
        WRITE,
        SMALL_USUAL,
        BELOW_SEQ_READ,
        BELOW_SEQ_WRITE,
        BELOW_RAND_READ_SINGLE,
        NARROW_LINK,
        USB_2,
        NO_UAS,
        NO_CAUSE,
        TOO_BRIEF,
        CHECK_THE_BOX,
        VIRTUAL,
        NETWORK,
        SEVERAL_DRIVES,
        UNKNOWN_DRIVE
    }

    /** With one of these causes, even a small shortfall is not just a slower model. */
    private static final Set<Enum<?>> FAULTS =
            Set.of(RatingCheck.Kind.FAILING, RatingCheck.Kind.THROTTLED, Kind.NO_UAS);

    /** With one of these causes, the computer limited the figure, not the drive. */
    private static final Set<Enum<?>> NOT_THE_DRIVE = Set.of(RatingCheck.Kind.PROCESSOR, RatingCheck.Kind.FALLBACK);

    private record Figure(QuickTest test, Measurement measurement, double megabytes) {
        boolean isBrief() {
            Choices own = Choices.of(new IoWorkload(), Objects.requireNonNull(measurement.test()));
            return Presets.plan(Presets.QUICK).tests().stream()
                    .filter(spec -> QuickTest.of(spec).orElseThrow() == test)
                    .map(spec -> Choices.of(new IoWorkload(), spec))
                    .anyMatch(quick -> own.number("seconds") < quick.number("seconds") || cap(own) < cap(quick));
        }

        private static long cap(Choices test) {
            return test.has("cap") ? test.size("cap") : Long.MAX_VALUE;
        }
    }

    private final Target target;
    private final Map<QuickTest, Figure> figures;
    private final Figure read;

    private SpeedAnswer(Target target, Map<QuickTest, Figure> figures, Figure read) {
        this.target = target;
        this.figures = figures;
        this.read = read;
    }

    static Optional<Answer> of(Run run) {
        Map<QuickTest, Figure> figures = new EnumMap<>(QuickTest.class);
        run.measurements().stream()
                .flatMap(measurement -> figure(measurement).stream())
                .forEach(figure -> figures.put(figure.test(), figure));
        Figure read = figures.get(SEQ_READ);
        return read == null || run.target() == null
                ? Optional.empty()
                : Optional.of(new SpeedAnswer(run.target(), figures, read).answer())
                        // The tests that are missing might have shown a shortfall.
                        .filter(answer -> answer.verdict() != Verdict.GOOD || run.status() == RunStatus.COMPLETE);
    }

    private static Optional<Figure> figure(Measurement measurement) {
        return Optional.ofNullable(measurement.test())
                .filter(unused -> measurement.status() == Measurement.Status.COMPLETE)
                .flatMap(QuickTest::of)
                .filter(List.of(SEQ_READ, SEQ_WRITE, RAND_READ_SINGLE)::contains)
                .flatMap(test -> measurement.results().stream()
                        .filter(result -> result.metric().equals(Metric.THROUGHPUT.id()))
                        .flatMap(result -> Stream.ofNullable(result.score()))
                        .map(score -> new Figure(test, measurement, score.value()))
                        .findFirst());
    }

    private Answer answer() {
        return figures.values().stream()
                .flatMap(figure -> Voided.reason(figure.measurement(), Verdict.GOOD).stream())
                .findFirst()
                .map(reason -> answer(Verdict.UNSURE, Message.of(Kind.UNSURE), List.of(reason)))
                .orElseGet(() -> DriveClasses.of(target).map(this::judged).orElseGet(this::resemblance));
    }

    private Answer resemblance() {
        Figure small = figures.get(RAND_READ_SINGLE);
        DriveClass like = DriveClasses.resembled(read.megabytes(), small == null ? null : small.megabytes());
        List<Message> support = speeds(null);
        support.add(Message.of(
                target.volume().kind() == Volume.Kind.NETWORK
                        ? Kind.NETWORK
                        : target.volume().layers().contains("loop")
                                        || target.drives().stream().anyMatch(one -> one.kind() == Drive.Kind.VIRTUAL)
                                ? Kind.VIRTUAL
                                : target.drives().size() > 1 ? Kind.SEVERAL_DRIVES : Kind.UNKNOWN_DRIVE));
        Voided.reason(read.measurement(), Verdict.UNSURE).ifPresent(support::add);
        return answer(Verdict.UNSURE, Message.of(Kind.RESEMBLES, like.inSentence()), support);
    }

    private Answer judged(DriveClass driveClass) {
        if (figures.values().stream().anyMatch(Figure::isBrief)) {
            return answer(Verdict.UNSURE, Message.of(Kind.UNSURE), List.of(Message.of(Kind.TOO_BRIEF)));
        }
        Drive.Link link = drive().link();
        boolean linkFull = link != null && read.megabytes() >= RatingCheck.MET_FROM * linkCarries();
        boolean usb2 = DriveClasses.isOnUsb2(drive());
        List<Message> support = speeds(link);
        // On USB 2 a drive seldom reports that it supports a faster link, but any disk or SSD can.
        if (link != null && linkFull && (link.holdsDriveBack() || (usb2 && drive().kind() != Drive.Kind.UNKNOWN))) {
            support.add(
                    usb2
                            ? Message.of(Kind.USB_2)
                            : Message.of(Kind.NARROW_LINK, link.description(), String.valueOf(link.capableOf())));
            return answer(Verdict.BAD, Message.of(Kind.HELD_BACK), support);
        }
        Optional<Figure> weakest = figures.values().stream()
                .filter(figure -> figure.megabytes() < enough(figure.test()) * least(driveClass, figure.test()))
                .min(Comparator.comparing((Figure figure) -> figure.test() == RAND_READ_SINGLE)
                        .thenComparing(figure -> figure.megabytes() / least(driveClass, figure.test())));
        if (weakest.isPresent()) {
            return shortfall(driveClass, weakest.get());
        }
        if (figures.containsKey(RAND_READ_SINGLE) && least(driveClass, RAND_READ_SINGLE) > 0) {
            support.add(Message.of(Kind.SMALL_USUAL));
        }
        if (usb2 && linkFull) {
            support.add(Message.of(Kind.USB_2));
        }
        return answer(Verdict.GOOD, Message.of(Kind.USUAL, driveClass.inSentence()), support);
    }

    private Answer shortfall(DriveClass driveClass, Figure figure) {
        Optional<Message> busy = Voided.reason(figure.measurement(), Verdict.BAD);
        if (busy.isPresent()) {
            return answer(Verdict.UNSURE, Message.of(Kind.UNSURE), List.of(busy.get()));
        }
        List<Message> causes = new ArrayList<>(Shortfall.causesOf(figure.measurement(), target));
        if (drive().kind() == Drive.Kind.SOLID_STATE
                && !DriveClasses.isOnUsb2(drive())
                && "usb-storage".equals(drive().details().get(DiskFacts.USB_DRIVER))) {
            causes.add(Message.of(Kind.NO_UAS));
        }
        List<Enum<?>> kinds = causes.stream().<Enum<?>>map(Message::kind).toList();
        // A fast USB bridge that does not say what is behind it may hold a stick or a hard disk.
        boolean mayBeAnother = drive().kind() == Drive.Kind.UNKNOWN
                && (driveClass == DriveClass.USB_10 || driveClass == DriveClass.USB_20);
        double least = least(driveClass, figure.test());
        boolean far =
                figure.test() != RAND_READ_SINGLE && !mayBeAnother && figure.megabytes() < TABLE.farBelow() * least;
        boolean bad = (far || !Collections.disjoint(kinds, FAULTS)) && Collections.disjoint(kinds, NOT_THE_DRIVE);
        Kind below = figure.test() == SEQ_READ
                ? Kind.BELOW_SEQ_READ
                : figure.test() == SEQ_WRITE ? Kind.BELOW_SEQ_WRITE : Kind.BELOW_RAND_READ_SINGLE;
        List<Message> support = new ArrayList<>(List.of(Message.of(below, figure.megabytes(), least)));
        support.addAll(causes);
        if (causes.isEmpty()) {
            support.add(Message.of(bad ? Kind.NO_CAUSE : Kind.CHECK_THE_BOX));
        }
        return bad
                ? answer(Verdict.BAD, Message.of(Kind.SLOW, driveClass.inSentence()), support)
                : answer(Verdict.UNSURE, Message.of(Kind.PERHAPS_SLOW, driveClass.inSentence()), support);
    }

    /** Small reads depend as much on the computer as on the drive, so they get the wide allowance. */
    private static double enough(QuickTest test) {
        return test == RAND_READ_SINGLE ? TABLE.farBelow() : RatingCheck.MET_FROM;
    }

    /** The least MB/s to expect of the class on this link; 0 where nothing can be said. */
    private double least(DriveClass driveClass, QuickTest test) {
        if (test != RAND_READ_SINGLE) {
            // Fewer reports give writes, and no drive need write faster than it reads.
            return Math.min(Math.min(low(driveClass, test), low(driveClass, SEQ_READ)), linkCarries());
        }
        return switch (driveClass) {
            case HARD_DISK -> low(driveClass, test);
            // The flash limits these, and not the link.
            case SATA_SSD, PCIE_3, PCIE_4, PCIE_5 -> low(DriveClass.SATA_SSD, test);
            default -> 0;
        };
    }

    private static double low(DriveClass driveClass, QuickTest test) {
        return TABLE.range(driveClass, test).map(Range::low).orElse(0.0);
    }

    /** In MB/s, after the protocol's share. */
    private double linkCarries() {
        Drive.Link link = drive().link();
        double share = DriveClasses.isOnUsb2(drive()) ? TABLE.fullUsb2() : TABLE.fullLink();
        return link == null ? Double.POSITIVE_INFINITY : share * link.ceilingBytesPerSecond() / Quantities.MB;
    }

    private List<Message> speeds(Drive.@Nullable Link link) {
        List<Message> speeds = new ArrayList<>();
        // A hard disk is not expected to fill its link, so its share would only alarm.
        speeds.add(
                link == null || drive().kind() == Drive.Kind.ROTATING
                        ? Message.of(Kind.READ, read.megabytes())
                        : Message.of(
                                Kind.READ_OF_LINK,
                                read.megabytes(),
                                read.megabytes() * Quantities.MB / link.ceilingBytesPerSecond()));
        Optional.ofNullable(figures.get(SEQ_WRITE))
                .ifPresent(write -> speeds.add(Message.of(Kind.WRITE, write.megabytes())));
        return speeds;
    }

    private Drive drive() {
        return target.drives().get(0);
    }

    private static Answer answer(Verdict verdict, Message headline, List<Message> support) {
        return new Answer(Question.SPEED, verdict, headline, List.copyOf(support));
    }
}
