/** The command line. */
@NullMarked
package io.drivebench.cli;

import org.jspecify.annotations.NullMarked;
