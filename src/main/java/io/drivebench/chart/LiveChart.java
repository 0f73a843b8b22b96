package io.drivebench.chart;

import io.drivebench.model.ThroughputUnit;
import io.drivebench.model.Turn;
import io.drivebench.support.Items;
import io.drivebench.workload.Access;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jfree.chart.JFreeChart;
import org.jspecify.annotations.Nullable;

/** One view of a {@link Recording}: a test or the whole run, above the temperature and the {@link Overview}. */
public final class LiveChart {
    /** In place of a test's index. */
    public static final int WHOLE_RUN = -1;
    /** In place of a test's index: the one that had the drive last, up to the newest sample. */
    public static final int NEWEST = -2;

    static final int RIGHT_MARGIN = 14;

    private static final double SHORTEST_SECONDS = 3;
    /** A long set-up is cut to this share of the measured time, so that the trials fill the chart. */
    private static final double SET_UP_SHARE = 0.2;

    private static final double SHORTEST_SET_UP_SECONDS = 1;

    /**
     * What to show.
     *
     * @param test the index of a measurement, {@link #WHOLE_RUN} or {@link #NEWEST}
     * @param quantity null for the test's own, which is also shown where the test lacks this one
     * @param zoom null for all of the test or run
     * @param readable whether to put the values into words, which is wasted while nobody points at them
     */
    public record View(
            int test,
            @Nullable LineQuantity quantity,
            @Nullable Span zoom,
            ThroughputUnit unit,
            boolean readable) {}

    /**
     * What was drawn.
     *
     * @param test null for the whole run
     * @param offered the quantities that have samples here
     * @param rateUnit empty unless the rate is offered
     * @param overview in the coordinates of its strip, which lies at the bottom
     */
    public record Drawn(
            @Nullable ChartedTest test,
            LineQuantity quantity,
            Set<LineQuantity> offered,
            String rateUnit,
            Readout readout,
            List<Overview.Place> overview) {}

    private final Course run;
    /** What is shown large: the run, or one test of it. */
    private final Course course;

    private final View view;
    private final Optional<ChartedTest> single;
    private final List<ChartedTest> tests;
    private final Span whole;
    private final Span shown;
    private final String rateUnit;
    private final Set<LineQuantity> offered = EnumSet.noneOf(LineQuantity.class);
    private final LineQuantity quantity;

    /** Later samples do not change it. */
    public LiveChart(Recording recording, View view) {
        this.view = view;
        run = recording.course();
        single = (view.test() == NEWEST ? run.newest() : run.test(view.test()))
                .map(test -> test.until(run.end(), view.test() == NEWEST));
        course = single.map(run::only).orElse(run);
        tests = course.tests().isEmpty() ? List.of(anyTest()) : course.tests();
        whole = longEnough(single.isPresent() ? start(tests.get(0)) : 0, course.end());
        shown = view.zoom() == null ? whole : view.zoom().inside(whole);
        rateUnit = tests.stream()
                .filter(test -> test.to() >= shown.from())
                .flatMap(test -> course.rateUnit(test).stream())
                .findFirst()
                .orElse("");
        for (LineQuantity each : LineQuantity.values()) {
            if (tests.stream().anyMatch(test -> test.has(course.line(each, rateUnit)))) {
                offered.add(each);
            }
        }
        quantity = view.quantity() != null && offered.contains(view.quantity())
                ? view.quantity()
                : single.map(run::ownQuantity)
                        .orElse(offered.stream().findFirst().orElse(LineQuantity.SPEED));
    }

    /** The colour of a test's line. */
    public static Color colour(Access access, ChartTheme theme) {
        return theme.run(
                switch (access) {
                    case READS -> 0;
                    case WRITES -> 1;
                    case BOTH -> 2;
                });
    }

    /** Paints the whole area; scale the graphics first for a dense screen. */
    public Drawn draw(Graphics2D graphics, int width, int height, ChartTheme theme) {
        int upper = Math.max(1, height - Overview.HEIGHT);
        Readout readout = Readout.draw(chart(width, upper, theme), graphics, width, upper, whole);
        graphics.translate(0, upper);
        List<Span> framed =
                single.map(test -> test.inRun(shown)).orElse(view.zoom() == null ? List.of() : List.of(shown));
        List<Overview.Place> places = Overview.draw(run, framed, graphics, width, theme);
        graphics.translate(0, -upper);
        return new Drawn(single.orElse(null), quantity, offered, rateUnit, downToTheAxis(readout), places);
    }

    JFreeChart chart(int width, int height, ChartTheme theme) {
        ChartedLine line = new ChartedLine(course, quantity, rateUnit, view.unit(), shown);
        List<ChartedTest> inSight = Items.filter(tests, test -> test.from() <= shown.to() && test.to() >= shown.from());
        return new LivePlot(course, inSight, single.isPresent(), line, shown, theme)
                .chart(width, height, view.readable());
    }

    static Span longEnough(double from, double to) {
        return new Span(from, Math.max(to, from + Math.max(SHORTEST_SECONDS, Math.abs(from) / 1e6)));
    }

    private double start(ChartedTest test) {
        return course.setUp(test)
                .map(Span::to)
                .filter(measured -> measured < course.end())
                .map(measured -> Math.max(
                        0, measured - Math.max(SHORTEST_SET_UP_SECONDS, SET_UP_SHARE * (course.end() - measured))))
                .orElse(0.0);
    }

    /** For samples without a test. */
    private ChartedTest anyTest() {
        return new ChartedTest(WHOLE_RUN, "", "", Access.BOTH, List.of(new Turn(0, course.end())), List.of(), false);
    }

    /** So that the temperature strip shows values on hover too. */
    private static Readout downToTheAxis(Readout readout) {
        Readout.Axis axis = readout.axis();
        if (axis == null) {
            return readout;
        }
        Rectangle2D plots = axis.area();
        return new Readout(
                Items.map(
                        readout.spots(),
                        spot -> new Readout.Spot(
                                new Rectangle2D.Double(
                                        spot.area().getX(),
                                        plots.getY(),
                                        spot.area().getWidth(),
                                        plots.getHeight()),
                                spot.text())),
                axis);
    }
}
