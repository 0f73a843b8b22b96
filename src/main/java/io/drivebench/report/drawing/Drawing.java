package io.drivebench.report.drawing;

import io.drivebench.support.DrivebenchException;
import io.drivebench.support.Heap;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** A picture of a known size in CSS pixels. */
public record Drawing(int width, int height, Consumer<Graphics2D> painter) {

    /** For a painter: words that an SVG shows while the pointer is over the area. Other formats leave them out. */
    public static void tooltip(Graphics2D graphics, Rectangle2D area, String text) {
        if (graphics instanceof VectorGraphics vectors) {
            vectors.tooltip(area, text);
        }
    }

    /** Premultiplied ARGB, at {@code scale} pixels to one of the drawing's. */
    public BufferedImage raster(double scale) {
        BufferedImage image = blank((int) Math.ceil(width * scale), (int) Math.ceil(height * scale));
        Graphics2D graphics = image.createGraphics();
        try {
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
            graphics.scale(scale, scale);
            painter.accept(graphics);
        } finally {
            graphics.dispose();
        }
        return image;
    }

    /** A chart that condenses a thousand tests is tens of thousands of pixels tall. */
    private static BufferedImage blank(int width, int height) {
        try {
            return new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        } catch (OutOfMemoryError e) {
            throw new DrivebenchException(
                    "A picture of " + width + " by " + height + " pixels does not fit in this application's memory.",
                    "Show fewer results in the chart, save it as SVG, or " + Heap.ENLARGE + ".");
        }
    }
}
