package io.drivebench.ui;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.javafx.scene.SceneHelper;
import io.drivebench.services.Services;
import io.drivebench.settings.AppFolders;
import io.drivebench.settings.Settings;
import io.drivebench.testing.FakeMachine;
import io.drivebench.testing.Wait;
import io.drivebench.ui.common.Page;
import io.drivebench.ui.common.UiContext;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.embed.swing.SwingFXUtils;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The real window at 1280x720 without a display, over a real catalogue in a temporary folder. */
public abstract class WindowTestBase extends FxRobot {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    @TempDir
    protected Path home;

    protected final ScriptedFiles files = new ScriptedFiles();
    /** What the window asked the desktop's programs to do. */
    protected final List<List<String>> desktopCommands = new CopyOnWriteArrayList<>();

    protected volatile boolean desktopAnswers = true;
    protected FakeMachine machine;
    protected Services services;
    protected UiContext context;
    protected Stage stage;
    MainWindow window;
    Desktop desktop;

    @BeforeAll
    static void startJavaFx() throws Exception {
        // Once loaded, TestFX collects what any thread of any test leaves uncaught, and throws it at its next use.
        WaitForAsyncUtils.clearExceptions();
        FxToolkit.registerPrimaryStage();
        String missing = fx(() -> {
            try {
                new Text("Fonts").getLayoutBounds();
                return "";
            } catch (LinkageError e) {
                return e.toString();
            }
        });
        assumeTrue(missing.isEmpty(), "needs JavaFX's font libraries (Debian: libpangoft2-1.0-0): " + missing);
    }

    /** Override it to give the stand-in {@link #machine} drives; it starts with none. */
    protected void equip() throws Exception {}

    /** Override it to prepare files before the window opens, or to wire other services. */
    protected Services createServices() throws Exception {
        AppFolders folders = AppFolders.under(home.resolve("app"));
        return new Services(folders, folders.catalog(), machine.root());
    }

    @BeforeEach
    protected void openWindow() throws Exception {
        WaitForAsyncUtils.clearExceptions();
        if (machine == null) {
            machine = new FakeMachine(home);
            equip();
        }
        services = createServices();
        desktop = new Desktop("Linux", Map.of("DBUS_SESSION_BUS_ADDRESS", "unused"), command -> {
            desktopCommands.add(command);
            return Optional.of("").filter(answer -> desktopAnswers);
        });
        AtomicBoolean ready = new AtomicBoolean();
        onFx(() -> {
            stage = new Stage();
            window = new MainWindow(stage, services, desktop, tasks -> files);
            context = window.screens().context();
            window.show();
            stage.requestFocus();
            window.screens().test().whenReady(() -> ready.set(true));
        });
        resize(1280, 720);
        targetWindow(stage);
        // The chosen card takes the keyboard at that moment, from wherever a test has put it.
        waitUntil("the Test screen", ready::get);
    }

    @AfterEach
    protected void closeWindow() throws Throwable {
        if (window == null) {
            return;
        }
        onFx(window.screens().control()::stop);
        waitForTheRunToEnd();
        onFx(window::close);
        awaitBackgroundTasks();
        services.close();
        WaitForAsyncUtils.checkException();
    }

    /** Quits and starts the application again, on the same files. */
    protected void restart() throws Throwable {
        closeWindow();
        openWindow();
    }

    /** Waits for an item of a menu button and picks it. */
    protected void pickFromMenu(String button, String item) {
        waitUntil(item + " in " + button, () -> {
            layOut();
            Optional<MenuItem> found = this.<MenuButton>usable(button).stream()
                    .flatMap(menu -> menu.getItems().stream())
                    .filter(each -> item.equals(each.getText()) && !each.isDisable())
                    .findFirst();
            found.ifPresent(MenuItem::fire);
            return found.isPresent();
        });
    }

    /** Computes something on the UI thread. */
    protected static <T> T fx(Callable<T> work) {
        return WaitForAsyncUtils.waitForAsyncFx(PATIENCE.toMillis(), work);
    }

    protected static void onFx(Runnable work) {
        WaitForAsyncUtils.waitForAsyncFx(PATIENCE.toMillis(), work);
    }

    protected void resize(int width, int height) {
        onFx(() -> {
            stage.setWidth(width);
            stage.setHeight(height);
        });
    }

    protected void open(Page page) {
        onFx(() -> context.navigation().show(page));
    }

    protected void useTheme(Settings.Theme theme) {
        onFx(() -> context.preferences().update(settings -> settings.withTheme(theme)));
    }

    /** Waits for a condition that is checked on the UI thread; a failure lists what the window shows. */
    protected void waitUntil(String what, Callable<Boolean> condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!fx(condition)) {
            if (System.nanoTime() - deadline > 0) {
                screenshot("failed-" + getClass().getSimpleName());
                throw new AssertionError("Waited in vain for " + what + ". The window shows:\n" + visibleText());
            }
            sleep(40);
        }
    }

    protected void waitForText(String part) {
        waitUntil("\"" + part + "\"", () -> words().contains(part));
    }

    /** The catalogue and the results tell of the end a little before the window takes another run. */
    protected void waitForTheRunToEnd() {
        waitUntil("the run to end", () -> !window.screens().control().active().get());
    }

    /** Every text in the window, a line each. */
    protected String visibleText() {
        return fx(this::words);
    }

    /** Waits for a visible, enabled node by "#id", ".class" or its exact text. */
    @SuppressWarnings("TypeParameterUnusedInFormals") // As TestFX's own query().
    protected <T extends Node> T find(String query) {
        AtomicReference<T> found = new AtomicReference<>();
        this.<T>withNode(query, found::set);
        return found.get();
    }

    /** Waits for a node and clicks it with the mouse. */
    protected void click(String query) {
        click(query, () -> usable(query));
    }

    /**
     * Waits until nothing covers the node. TestFX's robot would measure it off the UI thread, and arrive when it may
     * have moved or been replaced.
     */
    protected void click(String what, Supplier<Optional<? extends Node>> search) {
        waitUntil("the mouse to reach " + what, () -> {
            layOut();
            return search.get().filter(WindowTestBase::clickUnlessCovered).isPresent();
        });
    }

    /** Presses a button wherever it is scrolled to. */
    protected void fire(String query) {
        withNode(query, ButtonBase::fire);
    }

    protected void enter(String query, String text) {
        withNode(query, (TextInputControl field) -> field.setText(text));
    }

    /** Presses and releases a key on whatever has the focus; for the UI thread, so that it cannot move meanwhile. */
    protected void strike(KeyCode code, boolean withShortcutKey) {
        boolean meta = withShortcutKey && System.getProperty("os.name").startsWith("Mac");
        for (EventType<KeyEvent> type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            Event.fireEvent(
                    stage.getScene().getFocusOwner(),
                    new KeyEvent(
                            type,
                            KeyEvent.CHAR_UNDEFINED,
                            "",
                            code,
                            /* shiftDown= */ false,
                            /* controlDown= */ withShortcutKey && !meta,
                            /* altDown= */ false,
                            /* metaDown= */ meta));
        }
    }

    protected void strike(KeyCode code) {
        strike(code, false);
    }

    /** Whether the node with this id is greyed. */
    protected boolean isDisabled(String id) {
        return fx(() -> stage.getScene().lookup(id).isDisabled());
    }

    /** Writes target/screenshots/NAME.png. */
    protected Path screenshot(String name) {
        WaitForAsyncUtils.waitForFxEvents();
        BufferedImage image = fx(() -> SwingFXUtils.fromFXImage(stage.getScene().snapshot(null), null));
        try {
            Path file =
                    Files.createDirectories(Path.of("target", "screenshots")).resolve(name + ".png");
            ImageIO.write(image, "png", file.toFile());
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Acts in the turn of the UI thread that finds the node: by the next, it may be greyed or replaced. */
    private <T extends Node> void withNode(String query, Consumer<T> action) {
        waitUntil(query, () -> {
            layOut();
            Optional<T> found = usable(query);
            found.ifPresent(action);
            return found.isPresent();
        });
    }

    private <T extends Node> Optional<T> usable(String query) {
        return from(stage.getScene().getRoot()).lookup(query).<T>queryAll().stream()
                .filter(node -> !node.isDisabled() && isShown(node))
                .findFirst();
    }

    private static boolean clickUnlessCovered(Node node) {
        Scene scene = node.getScene();
        Bounds bounds = node.getLayoutBounds();
        Point2D centre = node.localToScene(bounds.getCenterX(), bounds.getCenterY());
        sendMouse(scene, MouseEvent.MOUSE_MOVED, centre);
        if (!node.isHover()) {
            return false;
        }
        sendMouse(scene, MouseEvent.MOUSE_PRESSED, centre);
        sendMouse(scene, MouseEvent.MOUSE_RELEASED, centre);
        return true;
    }

    /** Enters where the toolkit's events do, so the scene itself picks the node under the pointer. */
    private static void sendMouse(Scene scene, EventType<MouseEvent> type, Point2D at) {
        Point2D onScreen = scene.getRoot().localToScreen(at);
        boolean moved = type.equals(MouseEvent.MOUSE_MOVED);
        SceneHelper.processMouseEvent(
                scene,
                new MouseEvent(
                        type,
                        at.getX(),
                        at.getY(),
                        onScreen.getX(),
                        onScreen.getY(),
                        moved ? MouseButton.NONE : MouseButton.PRIMARY,
                        moved ? 0 : 1,
                        /* shiftDown= */ false,
                        /* controlDown= */ false,
                        /* altDown= */ false,
                        /* metaDown= */ false,
                        /* primaryButtonDown= */ type.equals(MouseEvent.MOUSE_PRESSED),
                        /* middleButtonDown= */ false,
                        /* secondaryButtonDown= */ false,
                        /* synthesized= */ false,
                        /* popupTrigger= */ false,
                        /* stillSincePress= */ true,
                        null));
    }

    /** A task that outlived the window could open the catalogue again, in a folder that is being deleted. */
    private static void awaitBackgroundTasks() throws InterruptedException {
        Wait.until(
                "the window's tasks end",
                () -> Thread.getAllStackTraces().keySet().stream()
                        .noneMatch(thread -> thread.getName().equals("window-task")));
    }

    void layOut() {
        stage.getScene().getRoot().applyCss();
        stage.getScene().getRoot().layout();
    }

    private String words() {
        layOut();
        return texts(stage.getScene().getRoot())
                .filter(text -> text != null && !text.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private static Stream<String> texts(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        if (node instanceof TextInputControl input) {
            return Stream.of(input.getText());
        }
        if (node instanceof Text text) {
            return node.getParent() instanceof Labeled || node instanceof org.kordamp.ikonli.javafx.FontIcon
                    ? Stream.empty()
                    : Stream.of(text.getText());
        }
        Stream<String> own = node instanceof Labeled labeled ? Stream.of(labeled.getText()) : Stream.empty();
        return node instanceof Parent parent
                ? Stream.concat(own, parent.getChildrenUnmodifiable().stream().flatMap(WindowTestBase::texts))
                : own;
    }

    private static boolean isShown(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }
}
