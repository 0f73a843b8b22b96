/**
 * The text and XML reports of Microsoft's DiskSpd.
 *
 * <p>A figure counts as the drive's only with -Su or -Sh in its command, or the same among its input parameters. A mix
 * gives the total and each direction.
 */
@NullMarked
package io.drivebench.exchange.diskspd;

import org.jspecify.annotations.NullMarked;
