package io.drivebench.cli;

import io.drivebench.catalog.Catalog;
import io.drivebench.model.Run;
import io.drivebench.model.RunSummary;
import io.drivebench.report.ReportProgress;
import io.drivebench.report.ReportRequest;
import io.drivebench.services.Services;
import io.drivebench.support.DrivebenchException;
import io.drivebench.support.Failures;
import io.drivebench.support.Lazy;
import io.drivebench.support.Product;
import io.drivebench.support.ShellWords;
import io.drivebench.support.UsageException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The root of the command line: the options that every command takes, and how failures become exit codes. */
@Command(
        name = "drivebench",
        description =
                "Benchmarks drives, keeps every run, compares them and exports reports. With no command it opens the window.",
        footer = {
            "",
            "Examples:",
            "  drivebench run /mnt/new-ssd --preset quick",
            "  drivebench run /mnt/new-ssd --test io:pattern=rand-read,block=4k,depth=1..256",
            "  drivebench compare 1 2 --output report.html",
            "",
            "RUN is an id, a name, or last for the run that was added last.",
            "Exit codes: 0 done, 1 a test or file failed, 2 wrong usage, 3 something asked for is not met, 130 interrupted."
        })
public final class DrivebenchCommand implements Callable<Integer> {
    private static final List<Class<? extends Subcommand>> SUBCOMMANDS = List.of(
            DrivesCommand.class,
            WorkloadsCommand.class,
            PresetsCommand.class,
            RunCommand.class,
            ListCommand.class,
            ShowCommand.class,
            ImportCommand.class,
            EditCommand.class,
            MergeCommand.class,
            DeleteCommand.class,
            CompareCommand.class,
            SettingsCommand.class);

    private final Terminal terminal;
    private final Lazy<Services> services;
    private final ToIntFunction<Services> window;
    /** Why a path was refused; picocli would call one in a list merely "unmatched". */
    private @Nullable String refusedName;

    @Option(
            names = "--catalog",
            paramLabel = "FILE",
            scope = ScopeType.INHERIT,
            order = 900,
            description = "The catalogue. Default: DRIVEBENCH_CATALOG, else the one in your data folder.")
    @Nullable
    Path catalog;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 901,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            order = 902,
            description = "Show the version.")
    boolean version;

    /**
     * Nothing is opened until a command needs it.
     *
     * @param services takes the catalogue that {@code --catalog} names
     * @param window opens the window and returns the exit code
     */
    public DrivebenchCommand(
            Terminal terminal, Function<Optional<Path>, Services> services, ToIntFunction<Services> window) {
        this.terminal = terminal;
        this.services = new Lazy<>(() -> services.apply(Optional.ofNullable(catalog)));
        this.window = window;
    }

    /** Returns the exit code. */
    public int execute(String... arguments) {
        try {
            int code = parser(needed(arguments)).execute(arguments);
            if (terminal.lostOutput() && code == ExitCode.DONE) {
                terminal.say(
                        "Standard output did not take everything. Check that its disk has free space, or use --output.");
                return ExitCode.FAILED;
            }
            return code;
        } catch (OutOfMemoryError e) {
            // What the command held is garbage by now.
            terminal.say(Failures.explain(e).getMessage());
            return ExitCode.FAILED;
        } finally {
            services.ifMade().ifPresent(Services::close);
        }
    }

    @Override
    public Integer call() {
        return window.applyAsInt(services());
    }

    CommandLine parser() {
        return parser(SUBCOMMANDS);
    }

    /** The command that the first word names, else all: picocli is slow to build the model of each. */
    private static List<Class<? extends Subcommand>> needed(String... arguments) {
        for (Class<? extends Subcommand> type : SUBCOMMANDS) {
            if (arguments.length > 0 && type.getAnnotation(Command.class).name().equals(arguments[0])) {
                return List.of(type);
            }
        }
        return SUBCOMMANDS;
    }

    private CommandLine parser(List<Class<? extends Subcommand>> subcommands) {
        CommandLine parser = new CommandLine(this);
        subcommands.forEach(parser::addSubcommand);
        parser.getCommandSpec().version(Product.NAME_AND_VERSION);
        CommandLine compare = parser.getSubcommands().get("compare");
        if (compare != null) {
            ViewFlags.addSwitches(compare.getCommandSpec());
        }
        return parser.setExpandAtFiles(false)
                .setInterpolateVariables(false)
                // A terminal gets no control characters, so colours would leave only their digits.
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(26)
                .registerConverter(Path.class, this::path)
                .setOut(new PrintWriter(terminal.out(), true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(terminal.err(), true, StandardCharsets.UTF_8))
                .setParameterExceptionHandler((wrong, arguments) -> wrongUsage(wrong))
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure));
    }

    Terminal terminal() {
        return terminal;
    }

    Services services() {
        return services.get();
    }

    /** The run with this id or name, whole. */
    Run run(String idOrName) {
        return services().catalog().load(runId(idOrName));
    }

    long runId(String idOrName) {
        return summary(idOrName).id();
    }

    RunSummary summary(String idOrName) {
        Catalog runs = services().catalog();
        try {
            return runs.find(idOrName);
        } catch (UsageException unknown) {
            throw new UsageException(unknown.reason(), "\"" + command("list") + "\" shows the ids and names.");
        }
    }

    /** Writes a report to standard output. */
    void print(ReportRequest report) throws IOException {
        if (terminal.attended().out()) {
            services().reports().show(report, terminal.out());
        } else {
            services().reports().write(report, terminal.out(), ReportProgress.NONE);
        }
    }

    private Path path(String text) {
        try {
            Path path = Path.of(text);
            // Java has put U+FFFD for each byte that it could not decode, here or in the current folder's name.
            for (Path above = path.toAbsolutePath(); above != null && !Files.exists(above); above = above.getParent()) {
                if (String.valueOf(above.getFileName()).contains("\uFFFD")) {
                    throw refuseName("The name of " + above + " is not valid in this locale's encoding; rename it");
                }
            }
            return path;
        } catch (InvalidPathException e) {
            throw refuseName("This system's locale cannot spell " + text + "; set LC_ALL=C.UTF-8");
        }
    }

    private RuntimeException refuseName(String why) {
        refusedName = why;
        return new CommandLine.TypeConversionException(why);
    }

    private int wrongUsage(ParameterException wrong) {
        if (refusedName != null) {
            terminal.say(refusedName + ".");
            return ExitCode.USAGE;
        }
        terminal.say(wrong.getMessage() + ".");
        UnmatchedArgumentException.printSuggestions(wrong, terminal.err());
        terminal.say("See \"" + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help\".");
        return ExitCode.USAGE;
    }

    private int failed(Exception failure) {
        DrivebenchException explained = Failures.explain(failure);
        terminal.say(explained.getMessage());
        return explained instanceof UsageException ? ExitCode.USAGE : ExitCode.FAILED;
    }

    String howToAddRuns() {
        return "\"" + command("run FOLDER") + "\" measures a drive; \"" + command("import FILE") + "\" adds a result.";
    }

    /** "drivebench WORDS", for the catalogue that this command was given. */
    String command(String words) {
        return "drivebench " + words + (catalog == null ? "" : " --catalog " + ShellWords.quoted(catalog.toString()));
    }
}
