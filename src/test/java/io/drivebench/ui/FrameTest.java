package io.drivebench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.model.ThroughputUnit;
import io.drivebench.settings.Settings;
import io.drivebench.settings.SettingsStore;
import io.drivebench.support.DrivebenchException;
import io.drivebench.support.Quantities;
import io.drivebench.ui.common.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.collections.ObservableList;
import javafx.css.CssParser;
import javafx.scene.AccessibleAttribute;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;

class FrameTest extends WindowTestBase {
    @Test
    void aFailureInTheBackgroundShowsCauseAndRemedyUntilEscape() {
        onFx(() -> context.tasks().run(() -> {
            throw new DrivebenchException("The disk is full.", "Free some space.");
        }));
        waitForText("The disk is full.\nFree some space.");
        screenshot("error");
        push(KeyCode.SHORTCUT, KeyCode.DIGIT2);
        assertThat(fx(window.screens().page()::get)).isEqualTo(Page.TEST);
        type(KeyCode.ESCAPE);
        waitUntil("the sheet to close", () -> !context.messages().isAsking());
        push(KeyCode.SHORTCUT, KeyCode.DIGIT2);
        waitForText("Nothing is running");
    }

    @Test
    void settingsAndTheWindowsSizeAreKept() throws Throwable {
        push(KeyCode.SHORTCUT, KeyCode.COMMA);
        find("#program-cockroach");
        screenshot("settings");
        fire("Dark");
        fire("MiB/s");
        fire("Fixed count");
        enter("#option-count", "7");
        enter("#option-reserve", "plenty");
        waitForText("Leave free cannot be \"plenty\".");
        // A form that is wired by weak bindings would stop listening here.
        System.gc();
        enter("#option-reserve", "10 GiB");
        resize(1100, 650);
        closeWindow();
        Settings saved = new SettingsStore(services.folders().settings()).current();
        assertThat(saved.unit()).isEqualTo(ThroughputUnit.MIB);
        assertThat(saved.reserve()).hasValue(10 * Quantities.GIB);
        assertThat(saved.values().get("window.bounds")).endsWith(" 1100 650");

        openWindow();
        assertThat(fx(context.preferences().dark()::get)).isTrue();
        waitForText("7 trials");
    }

    @Test
    void aDamagedCatalogueIsExplainedLeftAloneAndCheckedAgain() throws Throwable {
        machine.nvme("Aurora NV7400").counters(0, 0);
        waitUntil("the catalogue", () -> Files.exists(services.catalogFile()));
        services.catalog();
        closeWindow();
        Path file = Files.writeString(services.catalogFile(), "my notes, not a database ".repeat(40));
        openWindow();
        waitForText("is damaged");
        assertThat(isDisabled("#start")).isTrue();
        screenshot("damaged-catalogue");
        assertThat(file).content().startsWith("my notes");

        Files.move(file, home.resolve("aside"));
        fire("Check again");
        find("#start");
    }

    @Test
    void helpShowsShortcutsTheLogAndTheLicences() throws IOException {
        Files.createDirectories(services.folders().logs());
        Files.writeString(services.folders().log(), "old line\n".repeat(20_000) + "the last line\n");
        push(KeyCode.F1);
        waitForText(KeyCombination.valueOf("Shortcut+E").getDisplayText() + "\nExport report");
        screenshot("help");
        fire("Open log");
        waitForText("the last line");
        fire("Open in an editor");
        assertThat(files.revealed()).containsExactly(services.folders().log());
        fire("#close");
        fire("About Drivebench");
        waitForText("JFreeChart");
        screenshot("about");
    }

    @Test
    void everyControlHasANameForScreenReaders() {
        machine.nvme("Aurora NV7400").counters(0, 0);
        find("#start");
        pickFromMenu("#add-test", services.workloads().get("io").name());
        assertThat(unnamedControls()).isEmpty();
        open(Page.SETTINGS);
        find("#program-cockroach");
        assertThat(unnamedControls()).isEmpty();
    }

    @Test
    void noScreenHasAFaultInItsStylesheet() {
        ObservableList<CssParser.ParseError> faults = fx(CssParser::errorsProperty);
        onFx(faults::clear);
        machine.nvme("Aurora NV7400").counters(0, 0);
        find("#start");
        useTheme(Settings.Theme.DARK);
        for (Page page : Page.values()) {
            open(page);
            find(".frame");
        }
        assertThat(fx(() -> List.copyOf(faults))).isEmpty();
    }

    private List<String> unnamedControls() {
        find(".frame");
        return fx(() -> from(stage.getScene().getRoot())
                .lookup((javafx.scene.Node node) ->
                        node instanceof ButtonBase || node instanceof TextInputControl || node instanceof ComboBoxBase)
                .queryAll()
                .stream()
                .filter(node -> node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) == null
                        && node.getAccessibleText() == null
                        && !(node instanceof ButtonBase button
                                && !button.getText().isEmpty()))
                .map(String::valueOf)
                .toList());
    }
}
