package io.drivebench.answer;

import io.drivebench.answer.Answer.Question;
import io.drivebench.answer.Answer.Verdict;
import io.drivebench.model.Measurement;
import io.drivebench.model.Plan;
import io.drivebench.model.Requirement;
import io.drivebench.model.Result;
import io.drivebench.model.Run;
import io.drivebench.model.TestSpec;
import io.drivebench.plan.SweepFinder;
import io.drivebench.plan.Threshold;
import io.drivebench.support.Items;
import io.drivebench.support.Lists;
import io.drivebench.support.Message;
import io.drivebench.workload.io.IoWorkload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Does the run meet its plan's requirements? Of the tests that a requirement applies to, the worst decides. */
public final class RequirementAnswer {
    enum Kind {
        GOOD,
        UNSURE,
        BAD,
        ETCD_GOOD,
        ETCD_UNSURE,
        ETCD_BAD,
        FIGURE,
        RANGE,
        ETCD_FIGURE,
        ETCD_RANGE,
        ONE_TRIAL,
        MORE_TRIALS,
        LONGER_WRITE,
        UNFINISHED,
        NO_FIGURE
    }

    /** The {@code margin} is larger the further the figure lies on the right side. */
    private record Judged(Verdict verdict, double margin, boolean etcd, List<Record> support) {
        static Judged unsure(boolean etcd, Message why) {
            return new Judged(Verdict.UNSURE, Double.POSITIVE_INFINITY, etcd, List.of(why));
        }
    }

    private RequirementAnswer() {}

    /** An unsure requirement is not met. */
    public static boolean allMet(Run run) {
        return of(run).stream().allMatch(answer -> answer.verdict() == Verdict.GOOD);
    }

    /** One for each requirement, the worst first. */
    static List<Answer> of(Run run) {
        Plan plan = run.plan();
        return plan == null
                ? List.of()
                : bySweep(plan.requirements()).stream()
                        .map(alike -> answer(alike, plan, run))
                        .sorted(Comparator.comparing(Answer::verdict).reversed())
                        .toList();
    }

    /** A requirement on a sweep is stored for each of its points, and answered once. */
    private static List<List<Requirement>> bySweep(List<Requirement> requirements) {
        return Items.grouped(requirements, requirement -> requirement.onTest(null)).values().stream()
                .flatMap(alike -> Lists.split(alike, RequirementAnswer::onNeighbours).stream())
                .flatMap(row -> row.size() >= SweepFinder.LEAST_POINTS
                        ? Stream.of(row)
                        : row.stream().map(List::of))
                .toList();
    }

    private static boolean onNeighbours(Requirement one, Requirement next) {
        Integer number = one.test();
        return number != null && next.equals(one.onTest(number + 1));
    }

    private static Answer answer(List<Requirement> alike, Plan plan, Run run) {
        Requirement requirement =
                alike.size() == 1 ? alike.get(0) : alike.get(0).onTest(null);
        List<Judged> judged = new ArrayList<>();
        List<Measurement> left = new ArrayList<>(run.measurements());
        Integer number = alike.get(0).test();
        for (int index = 0; index < plan.tests().size(); index++) {
            TestSpec test = plan.tests().get(index);
            Optional<Measurement> measured =
                    left.stream().filter(one -> isOf(one, test)).findFirst();
            measured.ifPresent(left::remove);
            boolean etcd = isEtcds(requirement, test);
            if (number == null
                    ? mayHave(measured, requirement.metric())
                    : alike.contains(requirement.onTest(index + 1))) {
                judged.add(measured.filter(one -> one.status() == Measurement.Status.COMPLETE)
                        .map(one -> judge(requirement, one, etcd))
                        .orElse(Judged.unsure(etcd, Message.of(Kind.UNFINISHED, index + 1))));
            }
        }
        Judged worst = judged.stream()
                .max(Comparator.comparing(Judged::verdict).thenComparing(Judged::margin, Comparator.reverseOrder()))
                .orElse(Judged.unsure(false, Message.of(Kind.NO_FIGURE, requirement.metric())));
        Kind headline = switch (worst.verdict()) {
            case GOOD -> worst.etcd() ? Kind.ETCD_GOOD : Kind.GOOD;
            case UNSURE -> worst.etcd() ? Kind.ETCD_UNSURE : Kind.UNSURE;
            case BAD -> worst.etcd() ? Kind.ETCD_BAD : Kind.BAD;
        };
        return new Answer(Question.REQUIREMENT, worst.verdict(), Message.of(headline, requirement), worst.support());
    }

    /** A later version may have measured it with more options spelled out. */
    private static boolean isOf(Measurement measurement, TestSpec planned) {
        TestSpec test = measurement.test();
        return test != null
                && test.workload().equals(planned.workload())
                && planned.options()
                        .keySet()
                        .containsAll(IoWorkload.extrasAmong(test.options().keySet()))
                && test.options().entrySet().containsAll(planned.options().entrySet());
    }

    /** A test that never began has not said which metrics it has. */
    private static boolean mayHave(Optional<Measurement> measured, String metric) {
        return measured.map(one ->
                        one.results().isEmpty() || Bounded.result(one, metric).isPresent())
                .orElse(true);
    }

    private static boolean isEtcds(Requirement requirement, TestSpec test) {
        return Boolean.parseBoolean(test.options().get("append"))
                && Threshold.of(Threshold.Group.ETCD).get(0).needs().contains(requirement.onTest(null));
    }

    private static Judged judge(Requirement requirement, Measurement measurement, boolean etcd) {
        Bounded figure = Bounded.of(measurement, requirement.metric()).orElse(null);
        if (figure == null || requirement.inOwnUnit(1, figure.unit()).isEmpty()) {
            return Judged.unsure(etcd, Message.of(Kind.NO_FIGURE, requirement.metric()));
        }
        Verdict verdict = figure.against(requirement);
        Optional<Message> voided = Voided.reason(measurement, verdict);
        if (voided.isPresent()) {
            return Judged.unsure(etcd, voided.get());
        }
        Result result = Bounded.result(measurement, requirement.metric()).orElseThrow();
        double scale = requirement.inOwnUnit(1, figure.unit()).orElseThrow();
        boolean straddles = verdict == Verdict.UNSURE && figure.hasRange();
        List<Record> support = new ArrayList<>();
        support.add(Message.of(
                etcd ? (straddles ? Kind.ETCD_RANGE : Kind.ETCD_FIGURE) : straddles ? Kind.RANGE : Kind.FIGURE,
                figure.value() * scale,
                requirement.unit().isEmpty() ? figure.unit() : requirement.unit(),
                figure.low() * scale,
                figure.high() * scale,
                result.title(),
                result.description(),
                requirement.value()));
        if (verdict == Verdict.UNSURE) {
            boolean oneWrite = isLongWrite(measurement) || measurement.capacity() != null;
            support.add(Message.of(oneWrite ? Kind.LONGER_WRITE : straddles ? Kind.MORE_TRIALS : Kind.ONE_TRIAL));
        }
        double distance = Math.abs(figure.value() * scale - requirement.value());
        return new Judged(verdict, requirement.allows(figure.value() * scale) ? distance : -distance, etcd, support);
    }

    static boolean isLongWrite(Measurement measurement) {
        return measurement.test() != null && measurement.test().workload().equals("sustained-write");
    }
}
