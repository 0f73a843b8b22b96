package io.drivebench.ui;

import io.drivebench.services.Services;
import io.drivebench.support.Daemons;
import io.drivebench.support.DrivebenchException;
import io.drivebench.support.Failures;
import io.drivebench.support.Product;
import io.drivebench.ui.common.Messages;
import io.drivebench.ui.common.Widgets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.text.Font;
import javafx.stage.Stage;
import org.kordamp.ikonli.IkonResolverProvider;

/** Starts JavaFX and opens the window. */
public final class DrivebenchWindow {
    /** The system property that names the folder in which the icon font lies unpacked. */
    public static final String ICON_FONT_FOLDER = "drivebench.iconFont";

    /** For the start-up benchmark: print "ready" and exit once the drive cards are shown. */
    private static final String EXIT_WHEN_READY = "DRIVEBENCH_EXIT_WHEN_READY";

    private DrivebenchWindow() {}

    /** Returns once the window has been closed. It throws where JavaFX cannot start, as without a display. */
    public static void launch(Services services) {
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        Platform.setImplicitExit(false);
        Platform.startup(() -> {
            try {
                open(services).setOnHidden(event -> Platform.runLater(() -> closed.complete(true)));
            } catch (RuntimeException | LinkageError e) {
                closed.completeExceptionally(e);
            }
        });
        try {
            closed.join();
        } finally {
            Platform.exit();
        }
    }

    private static Stage open(Services services) {
        // The name that the desktop matches with our menu entry and icon; there is no public way to set it.
        com.sun.glass.ui.Application.GetApplication().setName(Product.NAME);
        CompletableFuture<List<Image>> icons =
                CompletableFuture.supplyAsync(Widgets::appIcons, work -> Daemons.start("icons", work));
        Optional.ofNullable(System.getProperty(ICON_FONT_FOLDER)).ifPresent(DrivebenchWindow::loadIconFont);
        Stage stage = new Stage();
        Desktop desktop = Desktop.ofThisSession();
        MainWindow window = new MainWindow(
                stage,
                services,
                desktop,
                tasks -> new SystemFileChoosers(stage, file -> tasks.run(() -> desktop.open(file))));
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> report(window, failure));
        stage.getIcons().setAll(icons.join());
        window.show();
        if (System.getenv(EXIT_WHEN_READY) != null) {
            window.screens().test().whenReady(() -> exitAfterNextFrame(stage, window));
        }
        return stage;
    }

    /** The first caller chooses Ikonli's font loader. */
    private static void loadIconFont(String folder) {
        IkonResolverProvider.getInstance(icons -> icons.setFont(
                Font.loadFont(Path.of(folder, "feather.ttf").toUri().toString(), 16)));
    }

    /** A failure that repeats on every frame must not bury the window under sheets. */
    private static void report(MainWindow window, Throwable failure) {
        DrivebenchException explained = Failures.explain(failure);
        Messages messages = window.screens().context().messages();
        if (!messages.isAsking()) {
            Platform.runLater(() -> messages.error(explained));
        }
    }

    private static void exitAfterNextFrame(Stage stage, MainWindow window) {
        AtomicBoolean first = new AtomicBoolean(true);
        stage.getScene().addPostLayoutPulseListener(() -> {
            if (first.getAndSet(false)) {
                Platform.runLater(() -> {
                    System.out.println("ready");
                    window.close();
                });
            }
        });
        Platform.requestNextPulse();
    }
}
