/**
 * The Phoronix Test Suite's XML and text.
 *
 * <p>Two systems with one name become one run, since the file does not say whose each value is. An entry that names no
 * system becomes a run, unless the file lists its systems and that name has only side figures, such as an install size.
 * The CSV table names no versions, so its SQLite results, whose journal depends on the version, keep a chart of their
 * own. The text export gives a line graph as its mean, minimum and maximum.
 */
@NullMarked
package io.drivebench.exchange.phoronix;

import org.jspecify.annotations.NullMarked;
