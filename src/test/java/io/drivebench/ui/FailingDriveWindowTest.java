package io.drivebench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.run.RunRequest;
import io.drivebench.settings.Settings;
import java.io.IOException;
import java.util.List;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.Test;

class FailingDriveWindowTest extends TwoDrivesTestBase {
    private static final String QUESTION = "Test a failing drive?";

    @Override
    protected void equip() {
        super.equip();
        fast.failing();
    }

    @Test
    void aFailingDriveIsNotPreselectedEvenWhereItWasPickedLast() throws Throwable {
        waitUntil("the sound drive is chosen", () -> isChosen(SLOW));
        pick(FAST);
        waitUntil("the pick holds", () -> isChosen(FAST));
        restart();
        waitUntil("the sound drive is chosen again", () -> isChosen(SLOW));
        waitForText("Failing: back it up");
    }

    @Test
    void startAndResumeAskFirst() throws IOException {
        waitUntil("a drive is chosen", () -> isChosen(SLOW));
        pick(FAST);
        click("#start");
        waitForText(QUESTION);
        screenshot("failing-question");
        click("Cancel");
        assertThat(contents(fast)).isEmpty();

        startOnFast(plan("Two", 1, READ, ENDLESS));
        click("#start-anyway");
        waitForText("Random read, trial 1 of 1");
        click("#stop");
        waitForText("Stopped after");
        assertThat(visibleText())
                .contains("The drive is failing.", "Back up its data and replace it.", "Failing drive");
        find(".answers-bad");
        click("#copy-picture");
        waitUntil("the card is copied", () -> Clipboard.getSystemClipboard().hasImage());
        screenshot("failing-results");
        useTheme(Settings.Theme.DARK);
        onFx(() -> context.navigation().start(List.of(new RunRequest.Resume(1, null))));
        waitForText(QUESTION);
        screenshot("failing-question-dark");
    }

    private boolean isChosen(String model) {
        return cardNow(model).filter(card -> card.isSelected()).isPresent();
    }
}
