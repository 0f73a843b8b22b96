package io.drivebench.answer;

import io.drivebench.answer.Answer.Question;
import io.drivebench.answer.Answer.Verdict;
import io.drivebench.model.Run;
import io.drivebench.support.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Every answer that a run holds. A question that the run says nothing about has none. */
public final class Answers {
    private Answers() {}

    public static List<Answer> of(Run run) {
        List<Answer> answers = new ArrayList<>();
        // Is it genuine?
        CapacityAnswer.of(run).ifPresent(answers::add);

        // Is it enough for my work?
        answers.addAll(RequirementAnswer.of(run));
        answers.addAll(UseAnswer.of(run));

        // Is it as fast as its box says?
        Optional<Answer> rating = RatingAnswer.of(run);
        rating.ifPresent(answers::add);

        // Is it healthy?
        HealthAnswer.of(run).ifPresent(answers::add);

        // Is it as fast as it should be, and did it get slower?
        SpeedAnswer.of(run)
                .filter(speed -> rating.isEmpty() || !asksForTheBox(speed))
                .ifPresent(answers::add);
        ChangeAnswer.of(run).ifPresent(answers::add);

        answers.sort(Comparator.comparing(Answer::question));
        return List.copyOf(answers);
    }

    /** Many drives never tell their health, which casts no doubt on the other answers. */
    public static boolean isUnknownHealth(Answer answer) {
        return answer.headline() instanceof Message headline && headline.kind() == HealthAnswer.State.UNKNOWN;
    }

    private static boolean asksForTheBox(Answer speed) {
        return speed.support().contains(Message.of(SpeedAnswer.Kind.CHECK_THE_BOX))
                || speed.support().contains(Message.of(SpeedAnswer.Kind.UNKNOWN_DRIVE));
    }

    /**
     * The answer to say first: bad news, a failing drive before any figure; else what the plan was run for; else speed,
     * health and change. Many drives never tell their health, so that doubt does not lead.
     */
    public static Optional<Answer> leading(List<Answer> answers) {
        // A check-up is not run for its use answer, so that answer does not lead.
        boolean judgesSpeed = answers.stream().anyMatch(answer -> answer.question() == Question.SPEED);
        return answers.stream()
                .filter(answer -> answer.question() != Question.HEALTH || answer.verdict() != Verdict.UNSURE)
                .min(Comparator.comparing((Answer answer) -> answer.verdict() != Verdict.BAD)
                        .thenComparing(answer -> switch (answer.question()) {
                            case CAPACITY -> 0;
                            case HEALTH -> answer.verdict() == Verdict.BAD ? 1 : 5;
                            case REQUIREMENT, RATING -> 2;
                            case USE -> judgesSpeed ? 6 : 3;
                            case SPEED -> 4;
                            case CHANGE -> 7;
                        })
                        .thenComparing(Answer::verdict, Comparator.reverseOrder()));
    }

    /** The leading answer's headline; a usual speed shares its sentence with good health. */
    public static Record headline(Answer leading, List<Answer> answers) {
        boolean healthy = answers.stream()
                .anyMatch(answer -> answer.question() == Question.HEALTH && answer.verdict() == Verdict.GOOD);
        return healthy && leading.headline() instanceof Message speed && speed.kind() == SpeedAnswer.Kind.USUAL
                ? new Message(SpeedAnswer.Kind.USUAL_AND_HEALTHY, speed.arguments())
                : leading.headline();
    }
}
