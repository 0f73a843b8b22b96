package io.drivebench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.model.Pacing;
import io.drivebench.model.Run;
import io.drivebench.model.RunStatus;
import io.drivebench.model.Series;
import io.drivebench.support.Quantities;
import io.drivebench.testing.FakeDrive;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

/** The main job with the mouse and real I/O: test two drives, compare them and export the report. */
class JourneyTest extends TwoDrivesTestBase {
    private static final int MOST_AIMS = 100;

    @Test
    void testsTwoDrivesComparesThemAndExportsAReport() throws IOException {
        waitForText("41 °C");
        importPlan(plan("Short", 2, READ, WRITE).withPacing(new Pacing(0, null, 50.0)));

        testWhileItCools(FAST, fast, 57, 41);
        click("Test another drive");
        testWhileItCools(SLOW, slow, 54, 33);

        List<Run> runs = services.catalog().load(List.of(1L, 2L));
        assertThat(runs).extracting(Run::name).containsExactly(FAST + " 2 TB", SLOW + " 1 TB");
        assertThat(runs).extracting(Run::status).containsOnly(RunStatus.COMPLETE);
        assertThat(runs.stream()
                        .map(run -> Series.find(run.series(), Series.TEMPERATURE)
                                .orElseThrow()
                                .extent()
                                .orElseThrow()))
                .extracting(heat -> List.of(heat.min(), heat.max()))
                .containsExactly(List.of(41.0, 57.0), List.of(33.0, 54.0));
        assertThat(visibleText()).contains(headline(runs.get(1)));
        assertThat(contents(fast)).isEmpty();
        assertThat(contents(slow)).isEmpty();

        click("#nav-runs");
        waitForText(FAST + " 2 TB");
        click("#runs-table");
        push(KeyCode.SHORTCUT, KeyCode.A);
        click("#runs-compare");
        find("#answer-sentence");
        assertThat(visibleText()).contains(FAST + " 2 TB", SLOW + " 1 TB");
        screenshot("journey-compare");

        Path report = home.resolve("report.html");
        files.answer(report);
        click("#export-report");
        click("#export-save");
        waitForText("Saved report.html");
        assertThat(report)
                .content(StandardCharsets.UTF_8)
                .contains("<svg", FAST, SLOW, "Random write", "°C", headline(runs.get(0)), headline(runs.get(1)));
    }

    /** With TestFX's robot. As a person would, it aims again at what has moved or been replaced meanwhile. */
    @Override
    protected void click(String what, Supplier<Optional<? extends Node>> search) {
        AtomicBoolean hit = new AtomicBoolean();
        for (int attempt = 0; attempt < MOST_AIMS && !hit.get(); attempt++) {
            AtomicReference<Node> found = new AtomicReference<>();
            waitUntil(what, () -> {
                layOut();
                search.get().ifPresent(found::set);
                return found.get() != null;
            });
            Node node = found.get();
            Optional<Point2D> aim = fx(() -> centre(node));
            aim.ifPresent(this::moveTo);
            if (aim.isPresent() && fx(() -> node.isHover() && centre(node).equals(aim))) {
                onFx(() -> node.addEventFilter(MouseEvent.MOUSE_RELEASED, release -> hit.set(node.getScene() != null)));
                clickOn(MouseButton.PRIMARY);
                WaitForAsyncUtils.waitForFxEvents();
            } else {
                moveBy(1, 1).sleep(100);
            }
        }
        assertThat(hit).as("the mouse reaches " + what).isTrue();
    }

    /** Empty once the node has left the window. */
    private static Optional<Point2D> centre(Node node) {
        Bounds bounds = node.getLayoutBounds();
        return Optional.ofNullable(node.localToScreen(bounds.getCenterX(), bounds.getCenterY()));
    }

    /** The plan waits for a hot drive, so the run sees both temperatures however late the window shows the first. */
    private void testWhileItCools(String model, FakeDrive drive, int hot, int cool) {
        drive.celsius(hot);
        click(model, () -> cardNow(model));
        click("#start");
        waitForText("Paused until the drive has cooled");
        Label temperature = find("#now-temperature");
        waitUntil("the temperature", () -> temperature.getText().equals(String.valueOf(hot)));
        drive.celsius(cool);
        waitForText("Finished in");
    }

    private static String headline(Run run) {
        return Quantities.figure(
                run.measurements().get(0).results().get(0).score().value());
    }
}
