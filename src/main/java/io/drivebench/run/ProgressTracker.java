package io.drivebench.run;

import io.drivebench.model.CapacityCheck;
import io.drivebench.model.Pacing;
import io.drivebench.run.RunProgress.Activity;
import io.drivebench.run.schedule.Estimator;
import io.drivebench.run.schedule.Pace;
import io.drivebench.run.schedule.Schedule;
import io.drivebench.run.schedule.ScheduledTest;
import io.drivebench.support.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Works out how far a run is, and tells the listener. A test's estimate gives way to its measured pace. */
final class ProgressTracker {
    private static final double NEARLY_DONE = 0.999;
    /** A phase's first moments say little about its pace. */
    private static final double SHORTEST_PHASE_SECONDS = 1;

    private final Schedule schedule;
    private final Events events;
    private final LongSupplier nanoClock;
    private final long startNanos;
    private final Pace pace = new Pace();
    private Activity activity = Activity.PREPARING;
    private @Nullable Message phase = Message.of(SessionMessage.STARTING);
    private double phaseDone = -1;

    /** The trials so far of each test that has begun and not ended, by its index. */
    private final Map<Integer, Integer> openTrials = new HashMap<>();

    private BooleanSupplier hasTurn = () -> true;
    private @Nullable DoubleSupplier sharedSecondsLeft;
    private int begun;
    private int test;
    private int trialsDone;
    private int trialsDue;
    private double setupSeconds;
    private double trialSeconds;
    private double phaseStart;
    private boolean finished;
    private double stageStart;
    private double done;
    private double trialDoneAtFirst = -1;
    private double trialDone;

    ProgressTracker(Schedule schedule, Events events) {
        this(schedule, events, System::nanoTime);
    }

    ProgressTracker(Schedule schedule, Events events, LongSupplier nanoClock) {
        this.schedule = schedule;
        this.events = events;
        this.nanoClock = nanoClock;
        startNanos = nanoClock.getAsLong();
    }

    synchronized void beginTest(int index) {
        select(index);
        show(Activity.PREPARING, Message.of(SessionMessage.SETTING_UP), -1);
    }

    /** Goes back to an open test after a trial of another. */
    synchronized void turnTo(int index) {
        if (test != index + 1) {
            select(index);
        }
    }

    synchronized void share(BooleanSupplier hasTurn, DoubleSupplier secondsLeft) {
        this.hasTurn = hasTurn;
        this.sharedSecondsLeft = secondsLeft;
    }

    private void select(int index) {
        List<ScheduledTest> steps = schedule.steps();
        ScheduledTest step = pace.corrected(steps.get(index));
        test = index + 1;
        trialsDone = openTrials.computeIfAbsent(index, first -> step.trialsDone());
        begun = Math.max(begun, test);
        trialsDue = step.runnable() ? step.rule().fewest() : 0;
        trialSeconds = step.cost().trialSeconds();
        setupSeconds = !step.runnable()
                        || trialsDone > step.trialsDone()
                        || step.sharesSetupWith(index == 0 ? null : steps.get(index - 1))
                ? 0
                : step.cost().setupSeconds();
        stageStart = elapsed();
    }

    synchronized void beginTrial() {
        trialDoneAtFirst = -1;
        trialsDue = Math.max(trialsDue, trialsDone + 1);
        setupSeconds = 0;
        stageStart = elapsed();
        show(Activity.MEASURING, null, -1);
    }

    synchronized void endTrial() {
        openTrials.put(test - 1, ++trialsDone);
        trialSeconds = elapsed() - stageStart;
        pace.trialTakes(schedule.steps().get(test - 1), trialSeconds);
        stageStart = elapsed();
    }

    /** Before a wait or the clean-up: nothing of the current test is still to come. */
    synchronized void endTest() {
        openTrials.remove(test - 1);
        trialsDue = trialsDone;
        setupSeconds = 0;
    }

    /** A workload's own step; it is shown with the next sample unless its name is new. */
    synchronized void phase(String name, double share) {
        phaseDone = share;
        // Only a trial has no phase.
        Message named = name.isEmpty() && activity == Activity.MEASURING
                ? null
                : Message.of(SessionMessage.WORKLOAD_PHASE, name);
        if (!Objects.equals(named, phase)) {
            show(activity, named, share);
        }
    }

    /** A resumed check begins part of the way. */
    synchronized void capacity(CapacityCheck check) {
        trialDone = check.done();
        trialDoneAtFirst = trialDoneAtFirst < 0 ? trialDone : trialDoneAtFirst;
        events.send(listener -> listener.capacity(check));
    }

    synchronized void show(Activity now, @Nullable Message name, double share) {
        activity = now;
        phase = name;
        phaseDone = share;
        phaseStart = elapsed();
        announce();
    }

    synchronized void finish() {
        endTest();
        test = 0;
        finished = true;
        show(Activity.CLEANING_UP, Message.of(SessionMessage.CLEANING_UP), -1);
    }

    synchronized void announce() {
        if (!hasTurn.getAsBoolean()) {
            return;
        }
        double elapsed = elapsed();
        boolean measuring = activity == Activity.MEASURING;
        double left = setupLeft(elapsed)
                + (sharedSecondsLeft != null
                        ? sharedSecondsLeft.getAsDouble()
                        : trialsLeft(elapsed) + waitingSeconds() + laterSeconds());
        double most = measuring && trialDoneAtFirst >= 0 ? Math.min(NEARLY_DONE, trialDone) : NEARLY_DONE;
        done = Math.max(done, Math.min(most, elapsed / (elapsed + left + 1e-9)));
        ScheduledTest step = test == 0 || activity == Activity.RESTING
                ? null
                : schedule.steps().get(test - 1);
        RunProgress progress = new RunProgress(
                activity,
                activity == Activity.CLEANING_UP && test == 0 ? schedule.steps().size() : test,
                step == null ? "" : step.title(),
                step == null ? "" : step.description(),
                phase,
                phaseDone,
                measuring ? Math.min(trialsDone + 1, trialsDue) : 0,
                trialsDue,
                done,
                elapsed,
                left);
        events.send(listener -> listener.progress(progress));
    }

    private double setupLeft(double now) {
        if (activity != Activity.PREPARING || test == 0) {
            return 0;
        }
        double inPhase = now - phaseStart;
        double guessed = setupSeconds - (now - stageStart);
        if (phaseDone > 0 && inPhase >= SHORTEST_PHASE_SECONDS) {
            double whole = inPhase / phaseDone;
            pace.setupTakes(schedule.steps().get(test - 1), whole);
            return Math.max(guessed, whole - inPhase);
        }
        // A phase that is late, and does not say how far it is, is expected to be as late again.
        return guessed >= 0 ? guessed : Math.min(-guessed, inPhase);
    }

    private double trialsLeft(double now) {
        int trials = Math.max(0, trialsDue - trialsDone);
        if (activity != Activity.MEASURING || trials == 0) {
            return trials * trialSeconds;
        }
        double inTrial = now - stageStart;
        if (trialDoneAtFirst >= 0 && trialDone > trialDoneAtFirst && inTrial >= SHORTEST_PHASE_SECONDS) {
            return inTrial * (1 - trialDone) / (trialDone - trialDoneAtFirst);
        }
        double whole = inTrial + Math.abs(trialSeconds - inTrial);
        if (inTrial > trialSeconds) {
            pace.trialTakes(schedule.steps().get(test - 1), whole);
        }
        return trials * whole - inTrial;
    }

    /** Of the open tests that wait for their turn. */
    private double waitingSeconds() {
        double seconds = 0;
        for (Map.Entry<Integer, Integer> open : openTrials.entrySet()) {
            ScheduledTest step = pace.corrected(schedule.steps().get(open.getKey()));
            if (open.getKey() != test - 1) {
                seconds += Math.max(0, step.rule().fewest() - open.getValue())
                        * step.cost().trialSeconds();
            }
        }
        return seconds;
    }

    /** The last test that has begun stays in the sum and is then taken out, since the next may share its set-up. */
    private double laterSeconds() {
        if (finished) {
            return 0;
        }
        List<ScheduledTest> steps = schedule.steps().stream()
                .skip(Math.max(0, begun - 1))
                .map(pace::corrected)
                .toList();
        Pacing pacing = schedule.due().pacing();
        return Estimator.of(steps, pacing).seconds()
                - Estimator.of(steps.subList(0, Math.min(begun, 1)), pacing).seconds();
    }

    private double elapsed() {
        return (nanoClock.getAsLong() - startNanos) / 1e9;
    }
}
