package io.drivebench.ui.running;

import io.drivebench.model.Measurement;
import io.drivebench.model.Result;
import io.drivebench.model.Score;
import io.drivebench.model.ThroughputUnit;
import io.drivebench.model.Warning;
import io.drivebench.ui.common.FactGrid;
import io.drivebench.ui.common.NoticeBar;
import io.drivebench.ui.common.Sheet;
import io.drivebench.ui.common.Texts;
import io.drivebench.ui.common.UiContext;
import io.drivebench.ui.common.WarningBadge;
import io.drivebench.ui.common.WarningNames;
import io.drivebench.ui.common.Widgets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import javafx.scene.layout.VBox;

/** Everything about one test: each result with its error, the warnings with their advice, and the raw output. */
final class ResultSheet {
    private static final Texts TEXTS = Texts.of(ResultSheet.class);

    private ResultSheet() {}

    /** Takes what shows a measurement in the chart. */
    static void open(UiContext context, TileContent content, IntConsumer chart) {
        Measurement measurement = content.measurement();
        String description = content.description();
        VBox body = new VBox(12);
        if (measurement.error() != null) {
            body.getChildren().add(new NoticeBar(NoticeBar.Tone.DANGER, measurement.error()));
        }
        body.getChildren().add(new FactGrid(facts(content, description)));
        measurement.warnings().forEach(warning -> body.getChildren().add(notice(warning)));
        String title = TileContent.title(measurement);
        Sheet sheet = context.messages()
                .sheet(description.isEmpty() ? title : title + ", " + description, Widgets.scrolling(body))
                .width(720);
        if (measurement.seconds() > 0) {
            sheet.button(TEXTS.get("sheet.chart"), sheet.closing(() -> chart.accept(content.index())));
        }
        String output = measurement.output();
        if (output != null && !output.isBlank()) {
            String name = TEXTS.get("sheet.output");
            sheet.button(
                    name,
                    () -> context.messages()
                            .inform(name, Widgets.output(name, output))
                            .width(900));
        }
        sheet.closeButton();
    }

    static NoticeBar notice(Warning warning) {
        NoticeBar.Tone tone = warning.code().equals(Warning.VIRTUAL) ? NoticeBar.Tone.INFO : NoticeBar.Tone.WARNING;
        return new NoticeBar(tone, warning.text(), new WarningBadge(warning));
    }

    private static Map<String, String> facts(TileContent content, String description) {
        Measurement measurement = content.measurement();
        Map<String, String> facts = new LinkedHashMap<>();
        for (Result result : measurement.results()) {
            Score score = result.score();
            if (score != null) {
                String suffix = result.description().replace(description, "").replaceFirst("^ - ", "");
                String name = facts.isEmpty() ? TEXTS.get("sheet.result") : result.unit();
                facts.put(suffix.isEmpty() ? name : suffix, withError(result, score, content.unit()));
            }
        }
        measurement.results().stream().findFirst().ifPresent(headline -> {
            Score score = headline.score();
            if (score != null) {
                facts.put(
                        TEXTS.get("sheet.trials"),
                        score.trials().stream()
                                .map(trial -> Reading.of(headline, trial, content.unit())
                                        .number())
                                .collect(Collectors.joining("   ")));
            }
        });
        content.earlier().ifPresent(earlier -> facts.put(TEXTS.get("sheet.earlier"), earlier(earlier, content.unit())));
        measurement
                .temperature()
                .ifPresent(heat -> facts.put(
                        TEXTS.get("now.temperature"),
                        TEXTS.get(
                                "sheet.heat",
                                Math.round(heat.min()),
                                Math.round(heat.mean()),
                                Math.round(heat.max()))));
        facts.putAll(measurement.details());
        Optional.ofNullable(measurement.test()).ifPresent(test -> facts.put(TEXTS.get("sheet.test"), test.toString()));
        return facts;
    }

    private static String earlier(EarlierResults.Earlier earlier, ThroughputUnit unit) {
        String figure = Reading.of(earlier.result(), unit).map(Reading::text).orElse("");
        return TEXTS.get("sheet.earlier.text", figure, earlier.runName())
                + earlier.warnings().stream()
                        .map(warning -> " [" + WarningNames.of(warning.code()) + "]")
                        .collect(Collectors.joining());
    }

    private static String withError(Result result, Score score, ThroughputUnit unit) {
        String mean = Reading.of(result, score.value(), unit).text();
        Double error = score.standardError();
        return error == null
                ? mean
                : TEXTS.get("sheet.error", mean, Reading.of(result, error, unit).number(), score.n());
    }
}
