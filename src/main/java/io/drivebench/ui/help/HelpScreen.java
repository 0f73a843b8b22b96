package io.drivebench.ui.help;

import io.drivebench.settings.AppFolders;
import io.drivebench.ui.common.FactGrid;
import io.drivebench.ui.common.Screen;
import io.drivebench.ui.common.Texts;
import io.drivebench.ui.common.UiContext;
import io.drivebench.ui.common.WarningNames;
import io.drivebench.ui.common.Widgets;
import io.drivebench.wording.WarningText;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** How to use the window, what its words and warnings mean, and the way to the log and the licences. */
public final class HelpScreen implements Screen {
    private static final Texts TEXTS = Texts.of(HelpScreen.class);

    private final Node view;

    /** Takes the keys of the menus' shortcuts, each with what it does. */
    public HelpScreen(UiContext context, Map<String, String> shortcuts) {
        Map<String, String> warnings = new LinkedHashMap<>();
        WarningText.CODES.forEach(
                code -> warnings.put(TEXTS.get("warning", WarningNames.of(code), code), WarningText.meaning(code)));
        Map<String, String> keys = new LinkedHashMap<>(shortcuts);
        keys.putAll(entries("key", "tab", "arrows", "space", "escape"));
        VBox left = column(
                section("steps", entries("step", "1", "2", "3", "4")),
                section(
                        "words",
                        entries("word", "sequential", "random", "depth", "sweep", "iops", "latency", "trial", "error")),
                section("places", places(context)));
        VBox right = column(section("warnings", warnings), section("keys", keys));
        HBox heading = Widgets.row(
                8,
                Widgets.label(TEXTS.get("title"), "screen-title"),
                Widgets.spacer(),
                Widgets.button(TEXTS.get("log.open"), Feather.FILE_TEXT, () -> HelpSheets.log(context)),
                Widgets.button(TEXTS.get("about"), Feather.INFO, () -> HelpSheets.about(context)));
        view = Widgets.scrolling(Widgets.styled(new VBox(heading, new HBox(14, left, right)), "screen"));
    }

    @Override
    public Node view() {
        return view;
    }

    /** The page itself, so that the arrow keys scroll it. */
    @Override
    public void focus() {
        view.requestFocus();
    }

    private static Map<String, String> places(UiContext context) {
        AppFolders folders = context.services().folders();
        Map<String, String> places = new LinkedHashMap<>();
        places.put(TEXTS.get("place.catalog"), context.services().catalogFile().toString());
        places.put(TEXTS.get("place.plans"), folders.plans().toString());
        places.put(TEXTS.get("place.settings"), folders.settings().toString());
        places.put(TEXTS.get("place.log"), folders.log().toString());
        return places;
    }

    private static Map<String, String> entries(String prefix, String... keys) {
        Map<String, String> entries = new LinkedHashMap<>();
        for (String key : keys) {
            entries.put(TEXTS.get(prefix + "." + key), TEXTS.get(prefix + "." + key + ".text"));
        }
        return entries;
    }

    private static VBox column(Node... sections) {
        VBox column = Widgets.growing(new VBox(14, sections));
        column.setPrefWidth(1);
        return column;
    }

    private static Node section(String key, Map<String, String> entries) {
        return Widgets.column("panel", 10, Widgets.heading(TEXTS.get(key)), new FactGrid(entries));
    }
}
