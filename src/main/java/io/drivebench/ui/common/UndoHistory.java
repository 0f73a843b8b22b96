package io.drivebench.ui.common;

import io.drivebench.catalog.Undo;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The window's deletions, merges and imports, each of which can be undone once. Call it on the UI thread. */
public final class UndoHistory {
    private static final Texts TEXTS = Texts.of(UndoHistory.class);

    private record Step(Undo change, Runnable dismissNotice) {}

    private final Deque<Step> steps = new ArrayDeque<>();

    /** Announces a change in a notice that offers to undo it. */
    public void offer(UiContext context, String notice, Undo change) {
        remember(change, context.messages().toast(notice, TEXTS.get("undo"), () -> undo(context, change)));
    }

    /** Offers the undo as a button of the sheet that announces the change. */
    public void offer(UiContext context, Sheet sheet, Undo change) {
        sheet.button(TEXTS.get("undo"), sheet.closing(() -> undo(context, change)));
        remember(change, sheet::close);
    }

    public void undoLast(UiContext context) {
        if (!steps.isEmpty()) {
            Step last = steps.getFirst();
            last.dismissNotice().run();
            undo(context, last.change());
        }
    }

    private void remember(Undo change, Runnable dismissNotice) {
        steps.push(new Step(change, dismissNotice));
    }

    /** One that is refused can be tried again, after the later change has been undone. */
    private void undo(UiContext context, Undo change) {
        List<Step> taken =
                steps.stream().filter(step -> step.change().equals(change)).toList();
        steps.removeAll(taken);
        context.tasks()
                .run(
                        () -> context.catalog().undo(change),
                        back -> {
                            context.navigation().runsChanged();
                            context.navigation().showRuns(back);
                        },
                        refusal -> {
                            steps.addAll(taken);
                            context.messages().error(refusal);
                        });
    }
}
