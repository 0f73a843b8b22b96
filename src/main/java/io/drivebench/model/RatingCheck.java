package io.drivebench.model;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A result compared with the figure on the drive's box. The first release stored neither figures nor causes.
 *
 * @param rated in MB/s or IOPS
 * @param message "93% of the rated 7,450 MB/s"
 * @param explanation the causes in words; empty if the rating was met
 */
public record RatingCheck(
        boolean met,
        @Nullable Double share,
        @Nullable Double rated,
        List<Kind> causes,
        String message,
        String explanation) {
    /** The share of its rating from which a result meets it. */
    public static final double MET_FROM = 0.9;

    /** The causes of a shortfall, in the order in which they are told. */
    public enum Kind {
        FAILING,
        LIGHT_LOAD,
        LINK,
        THROTTLED,
        WARM,
        PROCESSOR,
        ENCRYPTION,
        FILE_SYSTEM,
        FULL_DRIVE,
        OTHER_PROGRAMS,
        FALLBACK,
        VIRTUAL,
        @JsonEnumDefaultValue
        UNKNOWN
    }
}
