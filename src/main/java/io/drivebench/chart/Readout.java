package io.drivebench.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.entity.ChartEntity;
import org.jfree.chart.entity.EntityCollection;
import org.jfree.chart.plot.XYPlot;
import org.jspecify.annotations.Nullable;

/**
 * The values that a drawn chart shows on hover or for the arrow keys, in the coordinates that it was drawn in.
 *
 * @param spots in reading order
 * @param axis null unless the chart can be zoomed
 */
public record Readout(List<Spot> spots, @Nullable Axis axis) {

    public static final Readout NONE = new Readout(List.of(), null);

    /** An area and its values in words, a line for each. */
    public record Spot(Rectangle2D area, String text) {}

    /** The level axis under the plot's area. */
    public record Axis(Rectangle2D area, Span whole, Span shown) {

        public double placeAt(double x) {
            return shown.at(Math.max(0, Math.min(1, (x - area.getX()) / area.getWidth())));
        }
    }

    /**
     * Draws the chart; each of its entities that has a tooltip becomes a spot.
     *
     * @param whole all that the level axis could show, or null if it cannot be zoomed
     */
    static Readout draw(JFreeChart chart, Graphics2D graphics, int width, int height, @Nullable Span whole) {
        ChartRenderingInfo info = new ChartRenderingInfo();
        chart.draw(graphics, new Rectangle2D.Double(0, 0, width, height), info);
        EntityCollection entities = info.getEntityCollection();
        List<Spot> spots = new ArrayList<>();
        for (int i = 0; i < entities.getEntityCount(); i++) {
            ChartEntity entity = entities.getEntity(i);
            if (entity.getToolTipText() != null) {
                spots.add(new Spot(entity.getArea().getBounds2D(), entity.getToolTipText()));
            }
        }
        if (whole == null || !(chart.getPlot() instanceof XYPlot plot)) {
            return new Readout(spots, null);
        }
        ValueAxis level = plot.getDomainAxis();
        Span shown = new Span(level.getLowerBound(), level.getUpperBound());
        return new Readout(spots, new Axis(info.getPlotInfo().getDataArea(), whole, shown));
    }

    /** The index of the spot at a point, or -1; of several, the one whose middle is nearest. */
    public int spotAt(double x, double y) {
        int found = -1;
        for (int i = 0; i < spots.size(); i++) {
            if (spots.get(i).area().contains(x, y) && (found < 0 || distance(i, x, y) < distance(found, x, y))) {
                found = i;
            }
        }
        return found;
    }

    private double distance(int spot, double x, double y) {
        Rectangle2D area = spots.get(spot).area();
        return Math.hypot(area.getCenterX() - x, area.getCenterY() - y);
    }
}
