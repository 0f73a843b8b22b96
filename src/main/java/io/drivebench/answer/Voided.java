package io.drivebench.answer;

import io.drivebench.answer.Answer.Verdict;
import io.drivebench.model.Measurement;
import io.drivebench.model.Warning;
import io.drivebench.support.Message;
import java.util.Map;
import java.util.Optional;

/** The warnings that make a figure invalid as evidence for an answer. */
public enum Voided {
    CACHED,
    NO_FLUSH,
    BUSY_DRIVE;

    private static final Map<String, Voided> BY_CODE =
            Map.of(Warning.CACHED, CACHED, Warning.NO_FLUSH, NO_FLUSH, Warning.BUSY_DRIVE, BUSY_DRIVE);

    /**
     * Why this verdict cannot rest on the measurement, as a fact to support an unsure answer. Other programs' traffic
     * only lowers a figure, so one that is good in spite of it stands.
     */
    public static Optional<Message> reason(Measurement measurement, Verdict verdict) {
        return measurement.warnings().stream()
                .flatMap(warning -> Optional.ofNullable(BY_CODE.get(warning.code())).stream())
                .filter(voided -> voided != BUSY_DRIVE || verdict != Verdict.GOOD)
                .sorted()
                .findFirst()
                .map(Message::of);
    }
}
