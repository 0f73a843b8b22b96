/**
 * The reports of CrystalDiskMark, KDiskMark and AmorphousDiskMark.
 *
 * <p>Versions 4 and 9 of CrystalDiskMark are read by the layouts of 5 and 8. A run is named after the report's comment,
 * else its drive model, a heading above it, or the file.
 */
@NullMarked
package io.drivebench.exchange.diskmark;

import org.jspecify.annotations.NullMarked;
