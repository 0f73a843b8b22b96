/**
 * The output of fio, and of the script YABS, which runs it.
 *
 * <p>A job that a file holds in several forms counts once, while every invocation in a file counts. Clones are summed,
 * with their mean latency weighted by I/Os. A job that reads and writes gives results for each direction, and
 * {@code randrw} their total too. A job that flushes gives the latency of its flushes, named "sync". A failed job has
 * no figure, and a file with nothing else is refused. A job with no command above its text is taken as direct I/O,
 * unless its block size, its latency or the disk statistics show the page cache.
 */
@NullMarked
package io.drivebench.exchange.fio;

import org.jspecify.annotations.NullMarked;
