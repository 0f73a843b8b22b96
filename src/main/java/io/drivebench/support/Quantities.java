package io.drivebench.support;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sizes, durations and figures as people type and read them, the same in every locale. */
public final class Quantities {
    public static final long KIB = 1L << 10;
    public static final long MIB = 1L << 20;
    public static final long GIB = 1L << 30;
    /** The megabyte of every throughput figure. */
    public static final double MB = 1e6;

    private static final String PREFIXES = "kmgtp";
    private static final Pattern TRAILING_ZEROS = Pattern.compile("\\.?0+$");
    private static final Pattern SIZE = Pattern.compile("(\\d+(?:\\.\\d+)?) ?(?:([kmgtp])i?)?b?");

    private Quantities() {}

    /** Reads "4k", "1 MiB" or "1.5g", in powers of 1024; empty unless it is a whole number of bytes. */
    public static OptionalLong parseSize(String text) {
        Matcher size = SIZE.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!size.matches()) {
            return OptionalLong.empty();
        }
        int power = size.group(2) == null ? 0 : PREFIXES.indexOf(size.group(2)) + 1;
        try {
            return OptionalLong.of(new BigDecimal(size.group(1))
                    .multiply(BigDecimal.valueOf(1L << (10 * power)))
                    .longValueExact());
        } catch (ArithmeticException e) {
            return OptionalLong.empty();
        }
    }

    /** The shortest exact spelling that {@link #parseSize} reads back: "4k". */
    public static String compactSize(long bytes) {
        int power = bytes == 0 ? 0 : Math.min(Long.numberOfTrailingZeros(bytes) / 10, PREFIXES.length());
        return (bytes >> (10 * power)) + (power == 0 ? "" : PREFIXES.substring(power - 1, power));
    }

    /** Block and file sizes: "4 KiB", "1.5 GiB". */
    public static String binarySize(long bytes) {
        return scaled(bytes, 1024, List.of("B", "KiB", "MiB", "GiB", "TiB", "PiB"));
    }

    /** The same, but never rounded, which could give two tests one name. */
    public static String exactSize(long bytes) {
        String rounded = binarySize(bytes);
        if (parseSize(rounded).orElse(0) == bytes) {
            return rounded;
        }
        if (bytes % MIB == 0) {
            return bytes / MIB + " MiB";
        }
        return bytes % KIB == 0 ? bytes / KIB + " KiB" : bytes + " B";
    }

    /** Capacities and amounts written, as makers state them: "2 TB", "40 GB". */
    public static String decimalSize(long bytes) {
        return scaled(bytes, 1000, List.of("B", "kB", "MB", "GB", "TB", "PB"));
    }

    /** "45 s", "12 min", "3 h 20 min". */
    public static String duration(double seconds) {
        long whole = Math.round(seconds);
        if (whole < 60) {
            return whole + " s";
        }
        long minutes = Math.round(seconds / 60);
        if (minutes < 60) {
            return minutes + " min";
        }
        return minutes / 60 + " h" + (minutes % 60 == 0 ? "" : " " + minutes % 60 + " min");
    }

    /** "0:24", "1:02:03". */
    public static String clock(double seconds) {
        long whole = Math.max(0, Math.round(seconds));
        return whole < 3600
                ? String.format(Locale.ROOT, "%d:%02d", whole / 60, whole % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
    }

    /** A figure to read, with about four significant digits: "6,912", "58.31", "0.00312". */
    public static String figure(double value) {
        double size = Math.abs(value);
        if (size > 0 && size < 0.1) {
            return BigDecimal.valueOf(value).round(new MathContext(3)).toPlainString();
        }
        int decimals = size == 0 || size >= 999.95 ? 0 : size >= 99.995 ? 1 : size >= 0.9995 ? 2 : 3;
        return fixed(value, decimals);
    }

    /** What the format "%,.2f" gives for 2 decimals, in a fraction of its time: a comparison prints thousands. */
    public static String fixed(double value, int decimals) {
        if (!Double.isFinite(value)) {
            return String.valueOf(value);
        }
        StringBuilder digits = new StringBuilder(BigDecimal.valueOf(Math.abs(value))
                .setScale(decimals, RoundingMode.HALF_UP)
                .toPlainString());
        int point = digits.length() - (decimals == 0 ? 0 : decimals + 1);
        for (int comma = point - 3; comma > 0; comma -= 3) {
            digits.insert(comma, ',');
        }
        return (value < 0 ? digits.insert(0, '-') : digits).toString();
    }

    /** Whole degrees: "41 °C". */
    public static String celsius(double degrees) {
        return Math.round(degrees) + " °C";
    }

    /** A share of 1 in whole percent: "37%". */
    public static String percent(double share) {
        return Math.round(share * 100) + "%";
    }

    /** "12%", "0.4%". */
    public static String finePercent(double share) {
        double size = Math.abs(100 * share);
        return fixed(100 * share, size >= 9.95 || size == 0 ? 0 : size >= 0.095 ? 1 : 2) + "%";
    }

    public static String times(double ratio) {
        return fixed(ratio, ratio >= 99.5 ? 0 : ratio >= 9.995 ? 1 : 2) + "×";
    }

    /** A number to type back in: no exponent, no grouping, no trailing zeros. */
    public static String plain(double value) {
        // Not stripTrailingZeros, whose first call costs Java 25 a table of huge powers of five.
        String digits = BigDecimal.valueOf(value).toPlainString();
        return digits.contains(".") ? TRAILING_ZEROS.matcher(digits).replaceFirst("") : digits;
    }

    private static String scaled(long bytes, int step, List<String> units) {
        double value = (double) bytes;
        int unit = 0;
        while (value >= step - 0.5 && unit < units.size() - 1) {
            value /= step;
            unit++;
        }
        return plain(value >= 100 ? Math.rint(value) : Math.rint(value * 10) / 10) + " " + units.get(unit);
    }
}
