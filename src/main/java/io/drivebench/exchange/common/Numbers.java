package io.drivebench.exchange.common;

import com.fasterxml.jackson.core.io.NumberInput;
import io.drivebench.model.Limits;
import io.drivebench.support.DrivebenchException;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Reads figures as programs print them and as people and spreadsheets retype them. */
public final class Numbers {
    /** Which character is the decimal mark. */
    public enum Mark {
        POINT('.', ','),
        COMMA(',', '.');

        private final char decimal;
        private final char grouping;

        Mark(char decimal, char grouping) {
            this.decimal = decimal;
            this.grouping = grouping;
        }
    }

    private static final int MAX_CHARS = 400;
    private static final Pattern PLAIN = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");
    private static final Pattern GROUPED = Pattern.compile("[-+]?[1-9]\\d{0,2}((_\\d\\d)*_\\d{3})+(\\.\\d*)?");
    private static final Pattern EITHER_WAY = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");

    private Numbers() {}

    /** Digits with a decimal point and perhaps an exponent; never NaN or an infinity. */
    public static OptionalDouble plain(String text) {
        if (text.isEmpty()
                || text.length() > MAX_CHARS
                || !(isDecimal(text, '.') || PLAIN.matcher(text).matches())) {
            return OptionalDouble.empty();
        }
        double value = NumberInput.parseDouble(text, true);
        return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
    }

    /** A figure with the given decimal mark, whose thousands may be grouped by the other, a space or an apostrophe. */
    public static OptionalDouble parse(String text, Mark mark) {
        if (text.length() > MAX_CHARS || text.contains("_")) {
            return OptionalDouble.empty();
        }
        if (isDecimal(text, mark.decimal)) {
            return plain(text.replace(mark.decimal, '.'));
        }
        String figure = ResultFile.tidy(text)
                .replace(mark.grouping, '_')
                .replaceAll("[ '\u2019]", "_")
                .replace(mark.decimal, '.')
                .replace('\u2212', '-');
        return plain(GROUPED.matcher(figure).matches() ? figure.replace("_", "") : figure);
    }

    /** Digits with at most one mark among them, as nearly every figure is; this spares it the patterns. */
    private static boolean isDecimal(String text, char mark) {
        int place = text.indexOf(mark);
        for (int index = 0; index < text.length(); index++) {
            if (index != place && (text.charAt(index) < '0' || text.charAt(index) > '9')) {
                return false;
            }
        }
        return text.length() > (place < 0 ? 0 : 1);
    }

    /** The mark that this figure proves; empty for "12", which has none, and for "1,234", which may have either. */
    public static Optional<Mark> provenMark(String text) {
        if (text.isEmpty()) {
            return Optional.empty();
        }
        boolean point = parse(text, Mark.POINT).isPresent();
        boolean comma = parse(text, Mark.COMMA).isPresent();
        return point == comma ? Optional.empty() : Optional.of(point ? Mark.POINT : Mark.COMMA);
    }

    /** How often a list of figures is divided, so that it can be counted before it is read. */
    public static int separators(String list, char separator) {
        int count = 0;
        for (int at = list.indexOf(separator); at >= 0; at = list.indexOf(separator, at + 1)) {
            count++;
        }
        return count;
    }

    public static boolean readsEitherWay(String text) {
        return EITHER_WAY.matcher(text).matches();
    }

    /** A figure of a format that prescribes a point, where a comma is accepted if it can mean only one thing. */
    public static double prescribed(String text, ResultFile file, long line) {
        OptionalDouble plain = plain(text);
        if (plain.isPresent()) {
            return inRange(plain.getAsDouble(), file, line);
        }
        if (readsEitherWay(text)) {
            throw ambiguous(text, file, line);
        }
        return inRange(
                parse(text, provenMark(text).orElse(Mark.POINT)).orElseThrow(() -> notANumber(text, file, line)),
                file,
                line);
    }

    /** Refuses a figure that cannot be a measurement. */
    public static double inRange(double figure, ResultFile file, long line) {
        if (!Limits.inRange(figure)) {
            throw outOfRange(figure, file, line);
        }
        return figure;
    }

    public static DrivebenchException outOfRange(double figure, ResultFile file, long line) {
        return file.refused(
                line, figure + " is out of range", "Mend that line: a figure must be " + Limits.FIGURE_RANGE + ".");
    }

    public static DrivebenchException notANumber(String text, ResultFile file, long line) {
        return file.damaged(line, ResultFile.quote(text) + " is not a number");
    }

    public static DrivebenchException ambiguous(String text, ResultFile file, long line) {
        String digits = text.replaceAll("[.,]", "");
        return file.refused(
                line,
                ResultFile.quote(text) + " could be a fraction or thousands",
                "Write it as " + digits + " or as " + text.replace(',', '.') + "0.");
    }
}
