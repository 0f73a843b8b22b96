package io.drivebench.ui.runs;

import atlantafx.base.theme.Styles;
import io.drivebench.chart.ChartTheme;
import io.drivebench.chart.Charts;
import io.drivebench.compare.Comparison;
import io.drivebench.compare.options.ViewOptions;
import io.drivebench.exchange.SampleComparison;
import io.drivebench.model.RunSummary;
import io.drivebench.report.Pictures;
import io.drivebench.ui.common.EmptyState;
import io.drivebench.ui.common.Focus;
import io.drivebench.ui.common.Page;
import io.drivebench.ui.common.ProportionalSplit;
import io.drivebench.ui.common.Screen;
import io.drivebench.ui.common.Tasks;
import io.drivebench.ui.common.Texts;
import io.drivebench.ui.common.UiContext;
import io.drivebench.ui.common.Widgets;
import io.drivebench.ui.results.CatalogWatch;
import io.drivebench.ui.results.FigureGrid;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableRow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Every run in the catalogue: search and filters, the list, and the details of the selection. */
public final class RunsScreen implements Screen {
    private static final Texts TEXTS = Texts.of(RunsScreen.class);
    /** Leaves the processor to the list until that is drawn. */
    private static final Duration CHARTS_DELAY = Duration.ofMillis(500);

    private final UiContext context;
    private final Tasks.Latest loading;
    private final RunIndex.Cache cache;
    private final CatalogWatch watch;
    private final FilterBar filters;
    private final RunsTable table;
    private final RunActions actions;
    private final RunDetailsPane details;
    private final SplitPane split;
    private final BorderPane root = new BorderPane();
    private RunIndex index = RunIndex.of(List.of());
    private List<Long> toSelect = List.of();
    private boolean chartsPrepared;

    public RunsScreen(UiContext context) {
        this.context = context;
        loading = context.tasks().latest();
        cache = new RunIndex.Cache(context.services());
        // The catalogue is read while the controls are being made.
        reload();
        filters = new FilterBar(this::applyFilter);
        table = new RunsTable(this::selectionChanged);
        watch = new CatalogWatch(context, this::reload);
        actions = new RunActions(context);
        details = new RunDetailsPane(context, actions);
        split = new ProportionalSplit(table.view(), details, 0.62);
        table.view().getStyleClass().add("edge-to-edge");
        Button clear = Widgets.button(TEXTS.get("filter.clear"), filters::clear);
        table.view().setPlaceholder(new EmptyState(Feather.SEARCH, TEXTS, "noMatch", clear));
        Label title = Widgets.label(TEXTS.get("title"), "screen-title");
        Button sample = Widgets.button(TEXTS.get("sample"), () -> Imports.addSample(context), Styles.FLAT);
        sample.setId("add-sample");
        Button files = Widgets.button(TEXTS.get("import"), Feather.UPLOAD, () -> Imports.ask(context));
        files.setId("import");
        Node more = Widgets.moreMenu(
                Widgets.menuItem(TEXTS.get("import.folder"), () -> Imports.askForFolder(context)),
                Widgets.menuItem(TEXTS.get("import.paste"), () -> Imports.paste(context)));
        more.setId("import-more");
        HBox heading = Widgets.row(10, title, filters.search(), Widgets.spacer(), sample, files, more);
        root.setTop(Widgets.column("runs-header", 10, heading, filters));
        root.setCenter(Widgets.label(TEXTS.get("loading"), "muted"));
        Widgets.withStylesheet(Widgets.withStylesheet(root, FigureGrid.class), RunsScreen.class);
        addShortcuts();
    }

    @Override
    public Node view() {
        return root;
    }

    @Override
    public void shown() {
        watch.start();
    }

    @Override
    public void focus() {
        Focus.first(root.getCenter());
    }

    @Override
    public void hidden() {
        watch.stop();
    }

    /** Selects runs, which may have been added a moment ago, and lifts any filter that hides them. */
    public void select(List<Long> ids) {
        toSelect = List.copyOf(ids);
        reload();
    }

    /** Opens the report dialog for the selected runs. */
    public void export() {
        actions.export();
    }

    private void reload() {
        loading.run(
                cache::current,
                this::present,
                failure -> showOnly(EmptyState.of(failure, Widgets.button(TEXTS.get("retry"), this::reload))));
    }

    private void present(RunIndex loaded) {
        index = loaded;
        filters.offer(index.values());
        applyFilter();
        if (index.runs().isEmpty()) {
            showOnly(new EmptyState(
                    Feather.DATABASE,
                    TEXTS,
                    "empty",
                    Widgets.button(
                            TEXTS.get("empty.test"), () -> context.navigation().show(Page.TEST), Styles.ACCENT),
                    Widgets.button(TEXTS.get("import"), () -> Imports.ask(context)),
                    Widgets.button(TEXTS.get("empty.sample"), () -> Imports.addSample(context))));
            return;
        }
        Widgets.present(filters, true);
        filters.search().setVisible(true);
        Focus.setCenter(root, split, this::focus);
        root.setBottom(actions);
        if (!toSelect.isEmpty()) {
            if (!table.view().getItems().stream()
                    .map(RunSummary::id)
                    .collect(Collectors.toSet())
                    .containsAll(toSelect)) {
                filters.clear();
            }
            // Until the split pane has its skin the table is not in the scene, and can neither scroll nor take the
            // focus.
            split.applyCss();
            table.select(toSelect);
            table.view().requestFocus();
            toSelect = List.of();
        }
        selectionChanged();
        if (!chartsPrepared && root.getScene() != null) {
            chartsPrepared = true;
            Tasks.after(CHARTS_DELAY, this::prepareCharts);
        }
    }

    /** Loading fonts and the chart library takes a second, which passes unnoticed while runs are being picked. */
    private void prepareCharts() {
        context.tasks().run(() -> {
            Comparison sample = Comparison.of(SampleComparison.runs(), ViewOptions.DEFAULT, context.workloads());
            Charts.summary(sample).stream()
                    .limit(2)
                    .forEach(
                            figure -> Pictures.of(figure, 800, ChartTheme.LIGHT).raster(1));
        });
    }

    private void showOnly(EmptyState state) {
        Widgets.present(filters, false);
        filters.search().setVisible(false);
        Focus.setCenter(root, state, this::focus);
        root.setBottom(null);
    }

    private void applyFilter() {
        table.show(filters.filter().apply(index, ZoneId.systemDefault()));
    }

    private void selectionChanged() {
        List<RunSummary> selected = table.selected();
        actions.show(selected, table.view().getItems().size(), index.runs().size());
        details.show(selected);
    }

    private void addShortcuts() {
        root.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.isShortcutDown() && key.getCode() == KeyCode.F) {
                filters.search().requestFocus();
            } else if (key.isShortcutDown() && key.getCode() == KeyCode.Z) {
                context.undo().undoLast(context);
            }
        });
        filters.search().addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if ((key.getCode() == KeyCode.DOWN || key.getCode() == KeyCode.ENTER) && !key.isShortcutDown()) {
                table.enter();
                key.consume();
            }
        });
        Map<KeyCode, Runnable> keys =
                Map.of(KeyCode.ENTER, actions::compare, KeyCode.DELETE, actions::delete, KeyCode.F2, actions::edit);
        table.view().addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            Runnable action = keys.get(key.getCode());
            if (action != null && !key.isShortcutDown()) {
                action.run();
                key.consume();
            }
        });
        table.view().setRowFactory(view -> {
            TableRow<RunSummary> row = new TableRow<>();
            row.setOnMouseClicked(click -> {
                if (click.getButton() == MouseButton.PRIMARY && click.getClickCount() == 2 && !row.isEmpty()) {
                    actions.compare();
                }
            });
            return row;
        });
    }
}
