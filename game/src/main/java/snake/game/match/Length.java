package snake.game.match;

import snake.engine.View;

/** A snake's length as players and reports are told it. */
public final class Length {
    private Length() {}

    /** Battlesnake counts the growth to come, and that is what decides a meeting of heads there. */
    public static int of(View view) {
        return view.you().length()
                + (view.rules().ruleset().isPresent() ? view.you().growth() : 0);
    }
}
