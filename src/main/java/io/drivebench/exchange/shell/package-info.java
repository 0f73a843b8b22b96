/**
 * What dd and hdparm print in a terminal.
 *
 * <p>A write of dd counts as the drive's with oflag=direct, dsync or sync, with conv=fsync or fdatasync, or to a raw
 * device. A read counts with iflag=direct, from a raw device, or as the first after drop_caches or purge. hdparm's disk
 * reads always count.
 */
@NullMarked
package io.drivebench.exchange.shell;

import org.jspecify.annotations.NullMarked;
