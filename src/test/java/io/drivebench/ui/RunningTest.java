package io.drivebench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import atlantafx.base.theme.Styles;
import io.drivebench.exchange.ImportedRuns;
import io.drivebench.model.Pacing;
import io.drivebench.model.Rating;
import io.drivebench.model.Run;
import io.drivebench.model.RunDetails;
import io.drivebench.model.RunStatus;
import io.drivebench.model.RunSummary;
import io.drivebench.model.Score;
import io.drivebench.model.Series;
import io.drivebench.settings.Settings;
import io.drivebench.support.Quantities;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;

class RunningTest extends TwoDrivesTestBase {
    @Test
    void aShortfallAgainstTheBoxIsExplainedInFull() {
        startOnFast(plan("Box", 1, READ).withRating(new Rating(1e6, null, null, null)));

        waitForText("Below the rating (Sequential read): ");
        assertThat(visibleText())
                .contains("% of the rated 1,000,000 MB/s")
                .contains(services.catalog()
                        .load(1)
                        .measurements()
                        .get(0)
                        .details()
                        .get(RunDetails.LIKELY_CAUSE));
    }

    @Test
    void showsLiveFiguresAndKeepsResultsThroughSkipStopAndResume() throws IOException {
        startOnFast(plan("Long", 1, READ, ENDLESS, ENDLESS.replace("4k", "8k"), WRITE));
        waitForText("Random read, trial 1 of 1");
        fast.celsius(58);
        Label speed = find("#now-speed");
        Label temperature = find("#now-temperature");
        waitUntil(
                "live figures",
                () -> speed.getText().matches("[\\d,.]+")
                        && temperature.getText().equals("58"));
        assertThat(visibleText()).contains("Test 2 of 4", "IOPS", "Waiting");
        assertThat(fx(stage::getTitle)).matches("\\d+% – Drivebench");
        screenshot("running-light");
        useTheme(Settings.Theme.DARK);

        click("#skip");
        waitForText("Test 3 of 4");
        screenshot("running-dark");
        push(KeyCode.SHORTCUT, KeyCode.PERIOD);
        waitForText("Stopped after");
        screenshot("stopped");
        Run run = services.catalog().load(1);
        assertThat(run.status()).isEqualTo(RunStatus.STOPPED);
        assertThat(visibleText())
                .contains(
                        "Skipped",
                        Quantities.figure(run.measurements()
                                .get(0)
                                .results()
                                .get(0)
                                .score()
                                .value()));
        assertThat(contents(fast)).isEmpty();

        fire("Resume");
        waitForText("Random read, trial 1 of 1");
        assertThat(services.catalog().list()).extracting(RunSummary::status).containsExactly(RunStatus.RUNNING);
        waitForText("Test 3 of 4");
    }

    @Test
    void aSweepIsOneTileAndAFinishedTestCanBeLookedAtInTheSmallestWindow() {
        resize(1024, 620);
        String point = "io:pattern=rand-read,block=4k,size=8m,seconds=0.3,ramp=0,depth=";
        startOnFast(plan("Sweep", 1, point + 1, point + 2, point + 4, ENDLESS.replace("4k", "8k"), WRITE));
        waitForText("Test 2 of 3");
        Label title = find("#chart-title");
        waitUntil("the running test", () -> title.getText().equals("Random read, 8 KiB, depth 1"));
        assertThat(fx(() -> lookup(".curve-tile").queryAll().size())).isEqualTo(1);
        assertThat(fx(this.<Region>find(".progress-bar")::getHeight)).isPositive();
        assertThat(fx(this.<Region>find("#chart-values")::getHeight)).isGreaterThan(280);

        Region overview = find("#overview");
        onFx(() -> {
            overview.requestFocus();
            strike(KeyCode.LEFT);
        });
        waitUntil("the test before", () -> title.getText().equals("Random read, 4 KiB, depth 4"));
        fire("Latency");
        Region values = find("#chart-values");
        waitUntil("a latency to be read", () -> {
            values.requestFocus();
            strike(KeyCode.LEFT);
            return values.getAccessibleText().matches("(?s).*Read: [\\d,.]+ [µm]s.*");
        });
        fire("Back to now");
        waitUntil("the running test", () -> title.getText().equals("Random read, 8 KiB, depth 1"));

        fire("#skip");
        waitForText("The whole run");
        click("#overview");
        waitUntil("a test", () -> title.getText().startsWith("Random"));
        assertThat(services.catalog().load(1).series())
                .extracting(Series::kind)
                .contains(Series.MEASURING, Series.RATE, Series.SAMPLED_P99);
    }

    @Test
    void aRandomRatingLeadsWithIops() {
        startOnFast(plan("Box", 1, WRITE).withRating(new Rating(null, null, null, 1e9)));
        waitForText("Below the rating");

        assertThat(fx(this.<Label>find(".tile-number")::getText))
                .isEqualTo(Quantities.figure(services.catalog()
                        .load(1)
                        .measurements()
                        .get(0)
                        .results()
                        .get(1)
                        .score()
                        .value()));
    }

    @Test
    void closingAsksFirstAndSavesTheRunAsStopped() throws IOException {
        startOnFast(plan("Long", 1, ENDLESS).withPacing(new Pacing(0, null, 70.0)));
        waitForText("Random read, trial 1 of 1");
        fast.celsius(75);
        Label step = find("#step");
        waitUntil("the pause for heat", () -> step.getPseudoClassStates().contains(Styles.STATE_WARNING));
        screenshot("paused");
        Runnable close = () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
        onFx(close);
        waitForText("Stop the run and quit?");
        fire("Cancel");
        assertThat(fx(stage::isShowing)).isTrue();
        assertThat(services.catalog().load(1).status()).isEqualTo(RunStatus.RUNNING);

        onFx(close);
        fire("#confirm");
        waitUntil("the window to close", () -> !stage.isShowing());
        assertThat(services.catalog().load(1).status()).isEqualTo(RunStatus.STOPPED);
        assertThat(contents(fast)).isEmpty();
    }

    @Test
    void aQueueRunsInTheOrderPickedAndARepeatShowsLastTime() {
        importPlan(plan("Tiny", 2, READ));
        pick(SLOW);
        fire("#several");
        pick(FAST);
        waitForText("for 2 drives");
        screenshot("queue");
        fire("#start");
        find("Compare these drives");
        assertThat(services.catalog().list())
                .extracting(RunSummary::name)
                .containsExactly(SLOW + " 1 TB", FAST + " 2 TB");

        Run first = services.catalog().load(1);
        onFx(() -> context.navigation().runAgain(first));
        waitForText("The tests of \"" + first.name() + "\".");
        enter("#run-name", "Again");
        fire("#start");
        find("Compare with last time");
        assertThat(services.catalog().find("Again").driveId())
                .isEqualTo(first.target().driveId());
        screenshot("finished");
        click(".result-tile");
        waitForText("N = 2");
        assertThat(visibleText()).contains("Last time", first.name());
        screenshot("result-details");
        fire("Raw output");
        waitForText(services.catalog().load(3).measurements().get(0).output().strip());
        fire("#close");
        fire("#close");

        onFx(() -> context.navigation().addTests(first, List.of()));
        waitForText("will be added to the run");
        importPlan(plan("More", 1, WRITE));
        pick(FAST);
        waitForText("the drive that this run measured");
        pick(SLOW);
        fire("#start");
        waitForText("Finished in");
        assertThat(services.catalog().load(1).measurements()).hasSize(2);
    }

    @Test
    void resultsThatTheCatalogueRefusesStayAndCanBeSavedElsewhere() throws Exception {
        startOnFast(plan("Long", 1, ENDLESS, READ));
        waitForText("Random read, trial 1 of 1");
        try (Connection other = java.sql.DriverManager.getConnection("jdbc:sqlite:" + services.catalogFile());
                Statement statement = other.createStatement()) {
            statement.execute("CREATE TRIGGER refuse BEFORE UPDATE ON run BEGIN SELECT RAISE(ABORT, 'no room'); END");
        }
        fire("#skip");
        find("Save results as…");
        waitForTheRunToEnd();
        screenshot("unsaved");
        onFx(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        waitForText("Discard the unsaved results?");
        fire("Cancel");

        Path file = home.resolve("rescued.json");
        files.answer(file);
        fire("Save results as…");
        waitForText("Saved to " + file);
        Score rescued = ImportedRuns.in(file)
                .get(0)
                .measurements()
                .get(1)
                .results()
                .get(0)
                .score();
        assertThat(visibleText()).contains(Quantities.figure(rescued.value()));
    }

    @Test
    void asksBeforeAPlanThatWritesOverATerabyteAndRefusesOneThatCannotFit() throws IOException {
        startOnFast(plan("Wear", 100, "io:pattern=seq-write,size=8m,seconds=600"));
        waitForText("TB at a usual speed. That uses up part of an SSD's rated endurance");
        fire("Cancel");
        onFx(() -> context.preferences().update(settings -> settings.withReserve(1L << 50)));
        waitUntil(
                "the setting to be stored",
                () -> services.settings().current().reserve().isPresent());
        startOnFast(plan("Tiny", 1, READ));
        waitForText("The run cannot start");
        assertThat(services.catalog().list()).isEmpty();
        assertThat(contents(fast)).isEmpty();
    }

    @Test
    void onlyALongRunThatNobodyWatchesIsAnnouncedOnTheDesktop() {
        RunAnnouncer announcer = new RunAnnouncer(stage, desktop, window.screens());
        Run review = Run.builder("<Review>").seconds(7200).build();
        onFx(() -> {
            announcer.ended(List.of(Run.builder("Brief").seconds(5).build()), false);
            announcer.ended(List.of(review.toBuilder().name("Watched").build()), true);
            announcer.ended(List.of(review), false);
        });
        waitForText("Run finished: <Review>, after 2 h");
        waitUntil("the notification", () -> desktopCommands.toString().contains("Review"));
        assertThat(desktopCommands)
                .filteredOn(command -> command.contains("notify-send"))
                .singleElement()
                .satisfies(command -> assertThat(command).endsWith("Run finished", "&lt;Review>, after 2 h"));

        desktopAnswers = false;
        onFx(() -> announcer.ended(List.of(review), false));
        waitUntil(
                "our own notification",
                () -> !lookup(".notification-bar").queryAll().isEmpty());
    }
}
