package io.drivebench.ui.common;

import io.drivebench.model.Warning;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** A warning beside a figure: its name in a pill, with the evidence and the advice as the tooltip. */
public final class WarningBadge extends Label {
    public WarningBadge(Warning warning) {
        super(WarningNames.of(warning.code()));
        getStyleClass().add("warning-badge");
        if (warning.code().equals(Warning.VIRTUAL)) {
            getStyleClass().add("mild");
        } else if (warning.code().equals(Warning.FAILING_DRIVE)) {
            getStyleClass().add("grave");
        }
        setMinWidth(USE_PREF_SIZE);
        // A tooltip is a window, which is costly to make during a run.
        setOnMouseEntered(entered -> {
            if (getTooltip() == null) {
                setTooltip(Widgets.tooltip(warning.text()));
            }
        });
        setAccessibleText(warning.text());
    }

    public static HBox row(List<Warning> warnings) {
        return Widgets.row(4, warnings.stream().map(WarningBadge::new).toArray(WarningBadge[]::new));
    }
}
