/**
 * Decides which stored results share a chart.
 *
 * <p>A Phoronix test that has no workload here gets a chart for each comparison hash.
 */
@NullMarked
package io.drivebench.compare.grouping;

import org.jspecify.annotations.NullMarked;
