package io.drivebench.ui.running;

import io.drivebench.answer.ChangeAnswer;
import io.drivebench.chart.ChartTheme;
import io.drivebench.chart.LiveChart;
import io.drivebench.model.Change;
import io.drivebench.model.Direction;
import io.drivebench.model.Measurement;
import io.drivebench.model.RatingCheck;
import io.drivebench.model.Result;
import io.drivebench.model.Run;
import io.drivebench.model.RunDetails;
import io.drivebench.model.ThroughputUnit;
import io.drivebench.support.Items;
import io.drivebench.support.Sentences;
import io.drivebench.ui.common.Texts;
import io.drivebench.ui.common.WarningNames;
import io.drivebench.workload.Access;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.paint.Color;

/**
 * All that a tile shows of one test; equal content needs no redrawing.
 *
 * @param index of the measurement in its run
 */
record TileContent(
        int index,
        Measurement measurement,
        Stage stage,
        Access access,
        Optional<EarlierResults.Earlier> earlier,
        Optional<Shift> shift,
        ThroughputUnit unit,
        ChartTheme theme) {
    private static final Texts TEXTS = Texts.of(TileContent.class);

    enum Stage {
        WAITING,
        CURRENT,
        /** Begun, and waiting while another test has its trial. */
        BETWEEN_TRIALS,
        PAST
    }

    /** A change since the drive's earlier run that is more than noise. */
    record Shift(String words, boolean slower) {
        static Optional<Shift> of(Run run, Measurement test) {
            boolean slower = Optional.ofNullable(run.change())
                    .flatMap(change -> change.in(test))
                    .filter(amount -> amount.outcome() == Change.Outcome.SLOWER)
                    .isPresent();
            return ChangeAnswer.ofTest(run, test).map(message -> new Shift(Sentences.of(message), slower));
        }
    }

    static String title(Measurement measurement) {
        return measurement.results().stream().findFirst().map(Result::title).orElse(String.valueOf(measurement.test()));
    }

    String title() {
        return title(measurement);
    }

    String description() {
        return measurement.results().stream()
                .findFirst()
                .map(Result::description)
                .orElse("");
    }

    /** That of its line in the chart. */
    Color colour() {
        java.awt.Color line = LiveChart.colour(access, theme);
        return Color.rgb(line.getRed(), line.getGreen(), line.getBlue());
    }

    /** The first two results, such as MB/s and IOPS. One that was set beside the box's figure leads. */
    List<Reading> readings() {
        return measurement.results().stream()
                .limit(2)
                .sorted(Comparator.comparing(result -> !isRated(result)))
                .flatMap(result -> Reading.of(result, unit).stream())
                .toList();
    }

    Optional<Reading> headline() {
        return measurement.results().stream().findFirst().flatMap(result -> Reading.of(result, unit));
    }

    /** The headline figure, with its sign such that more is better. */
    double merit() {
        double value = headline().map(Reading::value).orElse(Double.NaN);
        return measurement.results().get(0).direction() == Direction.LOWER_IS_BETTER ? -value : value;
    }

    Optional<RatingCheck> rating() {
        return RunDetails.ratingCheck(measurement);
    }

    boolean failed() {
        return measurement.status() == Measurement.Status.FAILED;
    }

    /** Empty for a complete test. */
    String state() {
        if (stage == Stage.WAITING) {
            return TEXTS.get("tile.waiting");
        }
        return switch (measurement.status()) {
            case COMPLETE -> "";
            case SKIPPED -> TEXTS.get("tile.skipped");
            case FAILED ->
                TEXTS.get(
                        "tile.failed",
                        Objects.requireNonNullElse(measurement.error(), "")
                                .lines()
                                .findFirst()
                                .orElse(""));
            case PARTIAL ->
                stage == Stage.BETWEEN_TRIALS
                        ? TEXTS.count("tile.trials", measurement.trialSeconds().size())
                        : TEXTS.get(stage == Stage.CURRENT ? "tile.running" : "tile.partial");
        };
    }

    /** All but its name, a line for each fact. */
    String words() {
        return Items.joinPresent(
                "\n",
                Items.join(", ", readings(), Reading::text),
                rating().map(RatingCheck::message).orElse(""),
                state(),
                shift.map(Shift::words).orElse(""),
                Items.join(", ", measurement.warnings(), warning -> WarningNames.of(warning.code())));
    }

    /** A check stores its share and the rating, which multiply to the result that it judged. */
    private boolean isRated(Result result) {
        RatingCheck check = rating().orElse(null);
        return check != null
                && check.share() != null
                && check.rated() != null
                && result.score() != null
                && Math.abs(check.share() * check.rated() / result.score().value() - 1) < 1e-6;
    }
}
