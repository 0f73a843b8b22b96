package io.drivebench.answer;

import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.answer.Answer.Verdict;
import io.drivebench.model.Direction;
import io.drivebench.model.Measurement;
import io.drivebench.model.RatingCheck;
import io.drivebench.model.Result;
import io.drivebench.model.Run;
import io.drivebench.model.RunDetails;
import io.drivebench.model.Warning;
import io.drivebench.wording.AnswerText;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RatingAnswerTest {
    @Test
    void theWeakestTestDecides() {
        Answer answer = answer(rated("Sequential read", 95), rated("Sequential write", 35), rated("Random read", 60));

        assertThat(answer.verdict()).isEqualTo(Verdict.BAD);
        assertThat(AnswerText.of(answer))
                .isEqualTo("The drive is slower than its box says. Sequential write, the weakest of 3 rated tests:"
                        + " 35% of the rated 100 MB/s. It was hot.");
    }

    @Test
    void aCachedFigureAnswersNothing() {
        Answer answer = answer(rated("Sequential read", 400, Warning.CACHED), rated("Sequential write", 95));

        assertThat(answer.verdict()).isEqualTo(Verdict.UNSURE);
        assertThat(AnswerText.of(answer)).contains("The test measured a cache").doesNotContain("400");
    }

    @Test
    void otherTrafficVoidsOnlyAShortfall() {
        assertThat(answer(rated("Read", 95, Warning.BUSY_DRIVE)).verdict()).isEqualTo(Verdict.GOOD);
        assertThat(answer(rated("Read", 50, Warning.BUSY_DRIVE)).verdict()).isEqualTo(Verdict.UNSURE);
    }

    @Test
    void aRunWithoutARatingHasNoAnswer() {
        assertThat(RatingAnswer.of(Run.builder("A").build())).isEmpty();
    }

    private static Answer answer(Measurement... measurements) {
        return RatingAnswer.of(
                        Run.builder("A").measurements(List.of(measurements)).build())
                .orElseThrow();
    }

    private static Measurement rated(String title, int percent, String... warnings) {
        boolean met = percent >= 90;
        return RunDetails.with(
                Measurement.builder()
                        .results(List.of(Result.named("throughput", title, "", "MB/s", Direction.HIGHER_IS_BETTER)))
                        .warnings(Stream.of(warnings)
                                .map(code -> new Warning(code, "", ""))
                                .toList())
                        .build(),
                new RatingCheck(
                        met,
                        percent / 100.0,
                        100.0,
                        List.of(),
                        percent + "% of the rated 100 MB/s",
                        met ? "" : "It was hot."));
    }
}
