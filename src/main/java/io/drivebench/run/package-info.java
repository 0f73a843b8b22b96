/**
 * Carries out a plan: checks, scratch folder, trials, sampling, verdicts, events and saving.
 *
 * <p>{@code RunExecution} locks the drives and opens a {@code DriveSession} for each. A {@code Scheduler} begins tests
 * and gives each {@code TestSession} its trials, one at a time. {@code Scheduler.inOrder} goes drive by drive;
 * {@code HeadToHeadScheduler} alternates between the drives, with a {@code PairedTest} for each test. All work on a
 * drive happens on its {@code TestThread}, which the scheduler waits for with a timeout.
 */
@NullMarked
package io.drivebench.run;

import org.jspecify.annotations.NullMarked;
