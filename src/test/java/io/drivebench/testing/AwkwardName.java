package io.drivebench.testing;

import com.sun.jna.Platform;

/** A file name that is as awkward as this system allows. */
public final class AwkwardName {
    private AwkwardName() {}

    /** Without the characters that Windows forbids, if this is Windows. */
    public static String of(String name) {
        return Platform.isWindows() ? name.replaceAll("[<>:\"|?*]", "") : name;
    }
}
