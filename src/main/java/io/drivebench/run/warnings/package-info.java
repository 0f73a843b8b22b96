/**
 * Judges what was measured: warnings, and the check against a rating.
 *
 * <p>To add a warning:
 *
 * <ol>
 *   <li>Add a record with the evidence to {@code model.Finding}.
 *   <li>Put its sentence and {@code .advice} in {@code wording/Finding.properties}.
 *   <li>Call {@code Warning.of(code, finding)} in {@code TrialWarnings} (one trial), {@code SpreadWarnings} (all trials
 *       of a test) or the workload.
 *   <li>A new code also needs a constant in {@code model.Warning}, a line in {@code wording.WarningText} and its
 *       bundle, a name in {@code ui/common/texts.properties}, and an entry in docs/results.md.
 * </ol>
 */
@NullMarked
package io.drivebench.run.warnings;

import org.jspecify.annotations.NullMarked;
