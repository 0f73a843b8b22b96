package io.drivebench.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import io.drivebench.services.Services;
import io.drivebench.settings.Settings;
import io.drivebench.support.Product;
import io.drivebench.ui.common.FileChoosers;
import io.drivebench.ui.common.Messages;
import io.drivebench.ui.common.Page;
import io.drivebench.ui.common.Preferences;
import io.drivebench.ui.common.Tasks;
import io.drivebench.ui.common.UiContext;
import io.drivebench.ui.common.UndoHistory;
import io.drivebench.ui.common.Widgets;
import io.drivebench.ui.running.WarmUp;
import io.drivebench.ui.runs.Imports;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** The frame around the screens: menus, navigation rail and theme. */
final class MainWindow {
    private static final Duration WARM_UP_DELAY = Duration.ofMillis(700);
    private static final KeyCombination PASTE = KeyCombination.valueOf("Shortcut+V");

    private final Stage stage;
    private final Desktop desktop;
    private final Screens screens;
    private final UiContext context;
    private final MainMenuBar menus;

    MainWindow(Stage stage, Services services, Desktop desktop, Function<Tasks, FileChoosers> files) {
        this.stage = stage;
        this.desktop = desktop;
        Preferences preferences = new Preferences(services.settings());
        // Before the first control, which would load JavaFX's own theme.
        preferences.dark().subscribe(MainWindow::applyTheme);
        BorderPane frame = Widgets.styled(new BorderPane(), "frame");
        StackPane layers = new StackPane(frame);
        Messages messages = new Messages(layers);
        Tasks tasks = new Tasks(messages::error);
        screens = new Screens(
                navigation -> new UiContext(
                        services, navigation, tasks, messages, files.apply(tasks), preferences, new UndoHistory()),
                this::shortcuts);
        context = screens.context();
        menus = new MainMenuBar(screens, this::quit);
        new RunAnnouncer(stage, desktop, screens).follow(screens.control());

        NavigationRail rail = new NavigationRail(screens::show);
        screens.page().addListener((property, before, page) -> rail.mark(page));
        screens.control().active().subscribe(rail::markRunning);
        frame.setTop(menus);
        frame.setLeft(rail);
        frame.setCenter(screens.view());
        acceptDroppedFiles(frame);
        // Not a menu's shortcut, which macOS would take away from the text fields.
        frame.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (PASTE.match(key) && !(key.getTarget() instanceof TextInputControl)) {
                Imports.paste(context);
            }
        });

        Scene scene = new Scene(layers);
        scene.getStylesheets().addAll(Widgets.stylesheet(Widgets.class), Widgets.stylesheet(MainWindow.class));
        stage.setScene(scene);
        stage.setTitle(Product.NAME);
        Widgets.onChange(stage.focusedProperty(), this::followSystemTheme);
        stage.setOnCloseRequest(request -> {
            request.consume();
            quit();
        });
    }

    Screens screens() {
        return screens;
    }

    void show() {
        screens.show(Page.TEST);
        WindowPlacement.show(stage, context.settings());
        // Not at once, so that the first frames have the processor to themselves.
        screens.test()
                .whenReady(() ->
                        Tasks.after(WARM_UP_DELAY, () -> context.tasks().run(WarmUp::run, screens::prepareRuns)));
    }

    /** Closes without asking. */
    void close() {
        context.preferences().update(settings -> WindowPlacement.remember(stage, settings));
        context.tasks().close();
        stage.hide();
        context.preferences().close();
    }

    private void quit() {
        screens.control().beforeClosing(this::close);
    }

    private Map<String, String> shortcuts() {
        return menus.shortcuts();
    }

    private void acceptDroppedFiles(Region area) {
        area.setOnDragOver(drag -> {
            if (drag.getGestureSource() == null && drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
            }
        });
        area.setOnDragDropped(drop -> {
            List<Path> dropped =
                    drop.getDragboard().getFiles().stream().map(File::toPath).toList();
            drop.setDropCompleted(!dropped.isEmpty());
            if (!dropped.isEmpty()) {
                Imports.add(context, dropped);
            }
        });
    }

    /** People change the desktop's theme in another window, so it is asked when they come back. */
    private void followSystemTheme() {
        if (stage.isFocused() && context.settings().theme() == Settings.Theme.SYSTEM) {
            context.tasks().run(desktop::prefersDark, context.preferences()::systemIsDark);
        }
    }

    private static void applyTheme(boolean dark) {
        // The compiled form loads several times faster than the CSS.
        Application.setUserAgentStylesheet((dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS());
    }
}
