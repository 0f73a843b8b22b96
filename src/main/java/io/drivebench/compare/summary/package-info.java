/**
 * The verdicts, and their caveats.
 *
 * <p>A new caveat needs a record in {@code Caveat}, its detection in {@code Caveats}, and its sentence in
 * {@code wording/Caveat.properties}.
 */
@NullMarked
package io.drivebench.compare.summary;

import org.jspecify.annotations.NullMarked;
