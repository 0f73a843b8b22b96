package io.drivebench.support;

import com.sun.jna.LastErrorException;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.platform.win32.Kernel32Util;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.stream.Stream;

/** Why a call on a file failed, with the error numbers that mean it on Linux, macOS and Windows. */
public enum SystemError {
    /** ENOSPC, EDQUOT; HANDLE_DISK_FULL, DISK_FULL, DISK_QUOTA_EXCEEDED. */
    FULL(List.of(28, 122), List.of(28, 69), List.of(39, 112, 1295), "Free some space, or choose a smaller test."),
    /** EFBIG; FILE_TOO_LARGE. */
    FILE_TOO_LARGE(
            List.of(27),
            List.of(27),
            List.of(223),
            "Choose a smaller size: the file system, or your limit on a file's size (ulimit -f), forbids this one."),
    /** ENFILE, EMFILE; TOO_MANY_OPEN_FILES. */
    TOO_MANY_OPEN_FILES(
            List.of(23, 24),
            List.of(23, 24),
            List.of(4),
            "Raise the limit on open files (ulimit -n), or use fewer jobs."),
    /** ENAMETOOLONG; FILENAME_EXCED_RANGE. */
    PATH_TOO_LONG(List.of(36), List.of(63), List.of(206), "Choose a folder with a shorter path."),
    /** ENOENT, ENOTDIR, ELOOP; FILE_NOT_FOUND, PATH_NOT_FOUND. */
    MISSING(
            List.of(2, 20, 40),
            List.of(2, 20, 62),
            List.of(2, 3),
            "The test's files were deleted or replaced: leave the scratch folder alone during a run."),
    /** EPERM, EACCES; ACCESS_DENIED. */
    DENIED(List.of(1, 13), List.of(1, 13), List.of(5), "Choose a folder that you can write to."),
    /** EROFS; WRITE_PROTECT. */
    READ_ONLY(
            List.of(30),
            List.of(30),
            List.of(19),
            "Mount it for writing; a drive that turns read-only by itself has had errors."),
    /** EINVAL; INVALID_PARAMETER. */
    INVALID(
            List.of(22),
            List.of(22),
            List.of(87),
            "With direct I/O, use a block size that is a multiple of 4k; or set direct=false."),
    /** ENOMEM; NOT_ENOUGH_MEMORY, OUTOFMEMORY. */
    NO_MEMORY(List.of(12), List.of(12), List.of(8, 14), "Close other programs, or use a smaller block or depth."),
    /** ENXIO, ENODEV, ENOTCONN, ECONNABORTED, ESTALE; NOT_READY, DEV_NOT_EXIST, NETNAME_DELETED, DEVICE_NOT_CONNECTED. */
    DISCONNECTED(
            List.of(6, 19, 107, 103, 116),
            List.of(6, 19, 57, 53, 70),
            List.of(21, 55, 64, 1167),
            "Connect and mount the drive again, then resume the run."),
    /** EIO, and Linux's ENODATA, EBADMSG, EILSEQ, EUCLEAN, EREMOTEIO; CRC, WRITE_FAULT, READ_FAULT, IO_DEVICE. */
    DEVICE(
            List.of(5, 61, 74, 84, 117, 121),
            List.of(5),
            List.of(23, 29, 30, 1117),
            "Check that the drive is still connected, and the system log; it may be failing, so back it up."),
    OTHER(List.of(), List.of(), List.of(), "Run the test again; if it fails again, see the system log.");

    @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
    private final List<Integer> numbers;

    private final String remedy;

    SystemError(List<Integer> linux, List<Integer> mac, List<Integer> windows, String remedy) {
        this.numbers = Platform.isWindows() ? windows : Platform.isMac() ? mac : linux;
        this.remedy = remedy;
    }

    /** Java passes on the system's text for an error, not its number, so the system is asked for each number's text. */
    public static SystemError of(Throwable failure) {
        Throwable cause = failure instanceof UncheckedIOException ? failure.getCause() : failure;
        if (cause instanceof AccessDeniedException) {
            return DENIED;
        }
        if (cause instanceof NoSuchFileException) {
            return MISSING;
        }
        String words = Failures.describe(failure);
        return Stream.of(values())
                .filter(error -> error.numbers.stream().map(SystemError::text).anyMatch(words::contains))
                .findFirst()
                .orElse(OTHER);
    }

    /** The failure with its remedy. Only an error of the device itself is blamed on the drive. */
    public static DrivebenchException explain(Throwable failure) {
        SystemError error = of(failure);
        String lead = error == DEVICE ? "The drive reported an error: " : "Reading or writing failed: ";
        return new DrivebenchException(lead + Failures.describe(failure) + ".", error.remedy, failure);
    }

    /** The system's words for an error number, in this process's language and without a full stop. */
    public static String text(int number) {
        return Platform.isWindows()
                ? windowsText(number)
                : NativeLibrary.getInstance(Platform.C_LIBRARY_NAME)
                        .getFunction("strerror")
                        .invokeString(new Object[] {number}, false);
    }

    private static String windowsText(int number) {
        try {
            return Kernel32Util.formatMessage(number).replaceFirst("\\.$", "");
        } catch (LastErrorException noText) {
            return "Windows error " + number;
        }
    }

    /** This system's words for the first of its numbers. */
    public String text() {
        return text(numbers.get(0));
    }
}
