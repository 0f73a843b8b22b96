package io.drivebench.ui.setup;

import atlantafx.base.theme.Styles;
import io.drivebench.run.schedule.Estimate;
import io.drivebench.support.Quantities;
import io.drivebench.ui.common.Texts;
import io.drivebench.ui.common.Widgets;
import java.util.List;
import java.util.Objects;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The foot of the Test screen: what the run will take, its name and options, and Start. */
final class StartBar extends HBox {
    private static final Texts TEXTS = Texts.of(StartBar.class);

    private final Label headline = Widgets.withId(Widgets.paragraph("", "strong"), "estimate");
    private final Label detail = Widgets.label("", "muted");
    private final TextField name = Widgets.withId(new TextField(), "run-name");
    private final CheckBox headToHead =
            Widgets.withId(Widgets.unshrinkable(new CheckBox(TEXTS.get("match"))), "head-to-head");
    private final Button options;
    private final Button start;
    private @Nullable Boolean chosenHeadToHead;

    StartBar(Runnable openOptions, Runnable changed, Runnable begin) {
        headToHead.setTooltip(Widgets.tooltip(TEXTS.get("match.help")));
        headToHead.setOnAction(event -> {
            chosenHeadToHead = headToHead.isSelected();
            changed.run();
        });
        Widgets.present(headToHead, false);
        options = Widgets.withId(
                Widgets.button(TEXTS.get("options.trials"), Feather.SLIDERS, openOptions), "run-options");
        options.setTooltip(Widgets.tooltip(TEXTS.get("options.help")));
        options.setAccessibleHelp(TEXTS.get("options.help"));
        start = Widgets.withId(
                Widgets.button(TEXTS.get("start"), Feather.PLAY, begin, Styles.ACCENT, "start"), "start");
        start.setDisable(true);
        name.setPrefWidth(230);
        name.setMinWidth(150);
        Label nameLabel = Widgets.unshrinkable(Widgets.label(TEXTS.get("name"), "muted"));
        nameLabel.setLabelFor(name);
        VBox words = Widgets.growing(new VBox(2, headline, detail));
        words.setAlignment(Pos.CENTER_LEFT);
        getStyleClass().add("action-bar");
        // Several drives have no one name, so the choice takes its place.
        name.visibleProperty().bind(headToHead.visibleProperty().not());
        name.managedProperty().bind(name.visibleProperty());
        nameLabel.visibleProperty().bind(name.visibleProperty());
        nameLabel.managedProperty().bind(name.visibleProperty());
        getChildren().addAll(words, headToHead, nameLabel, name, options, start);
    }

    /** Empty for the default. */
    String name() {
        return name.isDisabled() ? "" : name.getText();
    }

    /** The user's own choice outlasts a change of plan. */
    void offerHeadToHead(boolean possible, boolean usual) {
        Widgets.present(headToHead, possible);
        headToHead.setSelected(possible && Objects.requireNonNullElse(chosenHeadToHead, usual));
    }

    boolean headToHead() {
        return headToHead.isSelected();
    }

    void clearName() {
        name.clear();
    }

    void showName(String standard, boolean editable) {
        name.setPromptText(standard);
        name.setDisable(!editable);
    }

    void showOptions(String text) {
        options.setText(text);
    }

    /** Why Start has to wait. */
    void block(String why) {
        headline.setText(why);
        Widgets.present(detail, false);
        start.setDisable(true);
    }

    void allow(boolean checking) {
        start.setDisable(false);
        start.setText(TEXTS.get(checking ? "start.checking" : "start"));
    }

    /** Takes an estimate for each drive of the queue. */
    void showEstimates(List<Estimate> each, int tests) {
        String least =
                Quantities.duration(each.stream().mapToDouble(Estimate::seconds).sum());
        String most = Quantities.duration(
                each.stream().mapToDouble(Estimate::mostSeconds).sum());
        String time = headToHead()
                ? TEXTS.get("estimate.most", most)
                : least.equals(most) ? TEXTS.get("estimate.time", least) : TEXTS.get("estimate.range", least, most);
        headline.setText(each.size() == 1 ? time : TEXTS.get("estimate.queue", time, each.size()));
        detail.setText(TEXTS.get(
                each.size() == 1 ? "estimate.space" : "estimate.space.each",
                TEXTS.count("estimate.tests", tests),
                Quantities.binarySize(
                        each.stream().mapToLong(Estimate::spaceBytes).max().orElse(0)),
                Quantities.decimalSize(each.stream()
                        .mapToLong(Estimate::mostBytesWritten)
                        .max()
                        .orElse(0))));
        Widgets.present(detail, true);
    }

    boolean isBlocked() {
        return start.isDisabled();
    }

    void pressStart() {
        start.fire();
    }
}
