package io.drivebench.app;

import io.drivebench.cli.DrivebenchCommand;
import io.drivebench.cli.Terminal;
import io.drivebench.services.Preload;
import io.drivebench.services.Services;
import io.drivebench.settings.AppFolders;
import io.drivebench.support.DrivebenchException;
import io.drivebench.support.Failures;
import io.drivebench.support.Product;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** The entry point. It must not extend JavaFX's {@code Application}, which would need the module path. */
public final class Launcher {
    private Launcher() {}

    public static void main(String[] arguments) {
        if (List.of(arguments).equals(List.of("--version"))) {
            // Answered here, since building the command line's model takes most of a start.
            System.out.println(Product.NAME_AND_VERSION);
            return;
        }
        int code = 1;
        try {
            code = startOrExplain(arguments);
        } catch (Error e) {
            // A thread that cannot start and a jar that cannot be opened end here, so no class of ours may be needed.
            System.err.println("Drivebench cannot go on: " + Objects.requireNonNullElse(e.getCause(), e)
                    + ". If \"ulimit -a\" shows a low limit on open files, processes or memory, raise it.");
            if (System.getProperty(Failures.LOG_FILE_PROPERTY) != null) {
                Logger.getLogger(Launcher.class.getName()).log(Level.SEVERE, "Cannot go on", e);
            }
        } finally {
            System.exit(code);
        }
    }

    static int startOrExplain(String[] arguments) {
        try {
            return start(arguments, System.getenv());
        } catch (RuntimeException e) {
            System.err.println(Failures.explain(e).getMessage());
            return 1;
        }
    }

    private static int start(String[] arguments, Map<String, String> environment) {
        // Java 2D only draws into pictures, and would otherwise connect to the display.
        System.setProperty("java.awt.headless", "true");
        settleHome(environment);
        AsciiLocale.leaveIfNeeded(List.of(arguments), environment);
        AppFolders folders =
                AppFolders.of(environment, System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
        folders.restrictToOwner();
        LogFile.start(folders);
        NativeLibraries libraries = new NativeLibraries(folders);
        libraries.provide(BundledLibrary.JNA);
        libraries.provide(BundledLibrary.SQLITE);
        preload(arguments.length == 0 ? "" : arguments[0]);
        String named = environment.getOrDefault("DRIVEBENCH_CATALOG", "");
        Path catalog = named.isBlank() ? folders.catalog() : Path.of(named);
        Terminal terminal = Terminal.system();
        ToIntFunction<Services> window = new WindowStarter(environment, terminal, libraries)::open;
        return arguments.length == 0
                ? window.applyAsInt(new Services(folders, catalog))
                : new DrivebenchCommand(terminal, chosen -> new Services(folders, chosen.orElse(catalog)), window)
                        .execute(arguments);
    }

    private static void preload(String command) {
        switch (command) {
            case "" -> Preload.start(Preload.WORKLOADS, Preload.PRESETS);
            case "list" -> Preload.start(Preload.SQLITE, Preload.WORKLOADS);
            case "compare", "show" ->
                Preload.start(Preload.SQLITE, Preload.STORED_RUNS, Preload.WORKLOADS, Preload.STATISTICS);
            default -> {}
        }
    }

    /** Java ignores HOME, and gives "?" for a user without a passwd entry; libraries then make a folder of that name. */
    private static void settleHome(Map<String, String> environment) {
        String own = environment.getOrDefault("DRIVEBENCH_HOME", "");
        String home = Stream.of(
                        File.separatorChar == '/' ? environment.getOrDefault("HOME", "") : "",
                        System.getProperty("user.home"),
                        own.isBlank() ? "" : new File(own).getAbsolutePath())
                .filter(folder -> new File(folder).isAbsolute())
                .findFirst()
                .orElseThrow(() -> new DrivebenchException(
                        "This user has no home folder.", "Set HOME or DRIVEBENCH_HOME to a writable folder."));
        System.setProperty("user.home", home);
    }
}
