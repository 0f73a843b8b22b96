package io.drivebench.benchmark;

import io.drivebench.ui.WindowTestBase;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import org.testfx.api.FxToolkit;

/** The real window with software rendering and no display, and a stopwatch for what it shows. */
abstract class TimedWindow extends WindowTestBase {
    static void startToolkit() throws TimeoutException {
        Map.of(
                        "glass.platform", "Monocle",
                        "monocle.platform", "Headless",
                        "headless.geometry", "1280x720-32",
                        "prism.order", "sw",
                        "testfx.robot", "glass",
                        "testfx.headless", "true",
                        "java.awt.headless", "true")
                .forEach(System::setProperty);
        FxToolkit.registerPrimaryStage();
    }

    /** The condition is checked after the layout of each frame. */
    double millisecondsUntil(Runnable action, BooleanSupplier finished) {
        CompletableFuture<Long> end = new CompletableFuture<>();
        Runnable check = () -> {
            if (finished.getAsBoolean()) {
                end.complete(System.nanoTime());
            } else {
                Platform.runLater(Platform::requestNextPulse);
            }
        };
        long start = System.nanoTime();
        onFx(() -> {
            action.run();
            stage.getScene().addPostLayoutPulseListener(check);
            Platform.requestNextPulse();
        });
        long nanos = end.orTimeout(1, TimeUnit.MINUTES).join() - start;
        onFx(() -> stage.getScene().removePostLayoutPulseListener(check));
        return nanos / 1e6;
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    <T extends Node> T node(String selector) {
        return (T) stage.getScene().lookup(selector);
    }

    int listedRuns() {
        TableView<?> table = node("#runs-table");
        return table == null ? -1 : table.getItems().size();
    }
}
