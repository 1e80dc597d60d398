package snake.game.challenge;

import java.util.List;
import snake.engine.Cell;
import snake.engine.Snake;
import snake.engine.View;
import snake.game.setup.BuiltInPilot;
import snake.game.text.Text;

/**
 * What a stage asks for. It is judged from the position alone, so a saved run needs no more than its moves.
 *
 * @param target the length or the score to reach
 * @param moves the moves allowed, or to be survived
 * @param order the foods that are to be eaten in turn
 */
public record Goal(Kind kind, int target, int moves, List<BuiltInPilot> rivals, List<Cell> order) {
    public enum Kind {
        LENGTH,
        SCORE,
        SURVIVE,
        ORDER,
        BEAT,
        FILL
    }

    public enum Verdict {
        OPEN,
        REACHED,
        MISSED
    }

    public Verdict judge(View view) {
        Snake you = view.you();
        boolean over = you.outcome().isPresent();
        boolean reached = switch (kind) {
            case LENGTH -> you.length() >= target;
            case SCORE -> you.score() >= target;
            case SURVIVE -> view.turn() >= moves;
            case ORDER -> you.meals() >= order.size();
            case BEAT -> over;
            case FILL -> you.length() >= view.reachable();
        };
        if (reached && you.isAlive()) {
            return Verdict.REACHED;
        }
        return over || !miss(view).isEmpty() ? Verdict.MISSED : Verdict.OPEN;
    }

    /** Why a living snake can no longer reach it; else empty. */
    public String miss(View view) {
        if (kind == Kind.SCORE && view.turn() >= moves) {
            return "Out of moves";
        }
        boolean skipped = kind == Kind.ORDER
                && !view.food()
                        .containsAll(
                                order.subList(Math.min(order.size(), view.you().meals()), order.size()));
        return skipped ? "That was not number " + view.you().meals() : "";
    }

    /** Whether more points earn the better medal, and not fewer moves. */
    public boolean isByPoints() {
        return kind == Kind.SURVIVE;
    }

    /** How far a run has come, such as {@code 3/10}; empty where there is no such measure. */
    public String progress(View view) {
        return switch (kind) {
            case LENGTH -> view.you().length() + "/" + target;
            case SCORE -> view.you().score() + "/" + target;
            case SURVIVE -> view.turn() + "/" + moves;
            case ORDER -> view.you().meals() + "/" + order.size();
            case FILL -> view.you().length() + "/" + view.reachable();
            case BEAT -> "";
        };
    }

    @Override
    public String toString() {
        return switch (kind) {
            case LENGTH -> "Grow to length " + target;
            case SCORE -> "Score " + target + " within " + Text.count(moves, "move");
            case SURVIVE -> "Survive " + Text.count(moves, "move");
            case ORDER -> "Eat 1 to " + order.size() + " in order";
            case BEAT -> rivals.size() == 1 ? "Outlive your rival" : "Outlive " + rivals.size() + " rivals";
            case FILL -> "Fill the room";
        };
    }
}
