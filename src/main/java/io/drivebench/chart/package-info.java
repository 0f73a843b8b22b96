/**
 * Draws a comparison or a live series as JFreeCharts, the same for the screen and for every report.
 *
 * <p>JFreeChart draws lines and pies; our own classes draw bars and boxes. A chart's entities become the
 * {@code Readout} that gives values on hover.
 */
@NullMarked
package io.drivebench.chart;

import org.jspecify.annotations.NullMarked;
