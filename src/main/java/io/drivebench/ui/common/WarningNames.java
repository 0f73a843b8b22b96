package io.drivebench.ui.common;

/** What the window calls each warning code. */
public final class WarningNames {
    private static final Texts TEXTS = Texts.of(WarningNames.class);

    private WarningNames() {}

    /** An imported warning may have a code without a name, which is shown as it is. */
    public static String of(String code) {
        return TEXTS.find("warning." + code).orElse(code);
    }
}
