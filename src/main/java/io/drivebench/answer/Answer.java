package io.drivebench.answer;

import java.util.List;
import java.util.Locale;

/**
 * What a run says to one question. A fact is a {@code Message} or any other record that {@code Sentences} can format.
 *
 * @param headline one short sentence that stands alone, since it may head the banner or a report
 * @param support the figures behind it, then the cause or what would settle it
 */
public record Answer(Question question, Verdict verdict, Record headline, List<Record> support) {
    /** The most important first, which is the order in which answers are shown. */
    public enum Question {
        CAPACITY,
        REQUIREMENT,
        USE,
        RATING,
        HEALTH,
        SPEED,
        CHANGE;

        /** The spelling in JSON. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The worst last. */
    public enum Verdict {
        GOOD,
        UNSURE,
        BAD;

        /** The spelling in JSON and in style sheets. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Answer {
        support = List.copyOf(support);
    }

    public static Answer of(Question question, Verdict verdict, Record headline, Record... support) {
        return new Answer(question, verdict, headline, List.of(support));
    }
}
