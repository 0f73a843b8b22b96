package io.drivebench.ui;

import io.drivebench.model.Run;
import io.drivebench.run.RunRequest;
import io.drivebench.support.Lazy;
import io.drivebench.ui.common.Navigation;
import io.drivebench.ui.common.Page;
import io.drivebench.ui.common.Screen;
import io.drivebench.ui.common.UiContext;
import io.drivebench.ui.compare.CompareScreen;
import io.drivebench.ui.help.HelpScreen;
import io.drivebench.ui.running.RunControl;
import io.drivebench.ui.running.RunningScreen;
import io.drivebench.ui.runs.RunsScreen;
import io.drivebench.ui.settings.SettingsScreen;
import io.drivebench.ui.setup.TestScreen;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Builds each screen when it is first wanted, and shows one at a time. */
final class Screens implements Navigation {
    private final StackPane view = new StackPane();
    private final ReadOnlyObjectWrapper<Page> page = new ReadOnlyObjectWrapper<>();
    private final List<Runnable> runListeners = new CopyOnWriteArrayList<>();
    private final UiContext context;
    private final RunControl control;
    private final Lazy<TestScreen> test;
    private final Lazy<Screen> running;
    private final Lazy<RunsScreen> runs;
    private final Lazy<CompareScreen> compare;
    private final Lazy<Screen> settings;
    private final Lazy<Screen> help;
    private @Nullable Screen front;

    Screens(Function<Navigation, UiContext> contextOf, Supplier<Map<String, String>> shortcuts) {
        view.setMinSize(0, 0);
        context = contextOf.apply(this);
        control = new RunControl(context);
        test = new Lazy<>(() -> new TestScreen(context, control));
        running = new Lazy<>(() -> new RunningScreen(context, control));
        runs = new Lazy<>(() -> new RunsScreen(context));
        compare = new Lazy<>(() -> new CompareScreen(context));
        settings = new Lazy<>(() -> new SettingsScreen(context));
        help = new Lazy<>(() -> new HelpScreen(context, shortcuts.get()));
    }

    StackPane view() {
        return view;
    }

    UiContext context() {
        return context;
    }

    RunControl control() {
        return control;
    }

    TestScreen test() {
        return test.get();
    }

    ReadOnlyObjectProperty<Page> page() {
        return page.getReadOnlyProperty();
    }

    /** Builds the Runs screen and reads its list before they are wanted, unless that could disturb a test. */
    void prepareRuns() {
        if (!control.active().get()) {
            RunsScreen unused = runs.get();
        }
    }

    @Override
    public void show(Page wanted) {
        Screen next = screen(wanted);
        if (wanted != page.get()) {
            if (front != null) {
                front.hidden();
            }
            front = next;
            view.getChildren().setAll(next.view());
            page.set(wanted);
            next.shown();
        }
        next.focus();
    }

    @Override
    public void showRuns(List<Long> ids) {
        show(Page.RUNS);
        runs.get().select(ids);
    }

    @Override
    public void compare(List<Long> ids) {
        if (compare.get().show(ids)) {
            show(Page.COMPARE);
        }
    }

    @Override
    public void export(List<Long> ids) {
        if (compare.get().show(ids)) {
            show(Page.COMPARE);
            compare.get().export();
        }
    }

    /** File > Export: the comparison, the last run or the selected runs, whichever is in front. */
    void exportShown() {
        List<Long> last = control.runs().stream().map(Run::id).toList();
        if (page.get() == Page.COMPARE) {
            compare.get().export();
        } else if (page.get() == Page.RUNNING && !last.isEmpty()) {
            export(last);
        } else {
            show(Page.RUNS);
            runs.get().export();
        }
    }

    @Override
    public void runAgain(Run run) {
        show(Page.TEST);
        test().runAgain(run);
    }

    @Override
    public void openPlan(Path file) {
        show(Page.TEST);
        test().openPlan(file);
    }

    @Override
    public void addTests(Run run, List<Run> others) {
        show(Page.TEST);
        test().addTests(run, others);
    }

    @Override
    public void start(List<RunRequest> queue) {
        control.start(queue);
    }

    @Override
    public void runsChanged() {
        runListeners.forEach(Runnable::run);
    }

    @Override
    public void onRunsChanged(Runnable listener) {
        runListeners.add(listener);
    }

    private Screen screen(Page wanted) {
        return switch (wanted) {
            case TEST -> test.get();
            case RUNNING -> running.get();
            case RUNS -> runs.get();
            case COMPARE -> compare.get();
            case SETTINGS -> settings.get();
            case HELP -> help.get();
        };
    }
}
