package io.drivebench.support;

import com.sun.jna.Platform;
import java.util.regex.Pattern;

/** Quotes the arguments of commands that the user is to paste into this system's shell. */
public final class ShellWords {
    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w.,:=/@+-]+");

    private ShellWords() {}

    public static String quoted(String word) {
        return Platform.isWindows() ? forWindows(word) : forPosix(word);
    }

    static String forPosix(String word) {
        return NEEDS_NO_QUOTES.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** cmd.exe knows only double quotes. Backslashes are doubled where a quote follows them. */
    static String forWindows(String word) {
        return NEEDS_NO_QUOTES.matcher(word.replace('\\', '/')).matches()
                ? word
                : "\"" + word.replaceAll("(\\\\+)(?=\"|$)", "$1$1").replace("\"", "\\\"") + "\"";
    }
}
