/**
 * The SQLite catalogue of runs: schema, migrations and queries.
 *
 * <p>The file's {@code user_version} is its format. Lists read only the table {@code run}. The tables {@code setup} and
 * {@code measurement} hold the {@code model} records as JSON, and {@code series} holds the whole-run samples. A run's
 * {@code fingerprint} has a line for each imported part, by which {@code Intake} knows a file again after a merge. The
 * first release stored some facts only as text, so read those through {@code model.RunDetails}.
 */
@NullMarked
package io.drivebench.catalog;

import org.jspecify.annotations.NullMarked;
