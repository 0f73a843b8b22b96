/** Dbench, which replays a recording of file-server traffic. The live figure is Dbench's own running mean. */
@NullMarked
package io.drivebench.workload.dbench;

import org.jspecify.annotations.NullMarked;
