package snake.app.play;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import snake.app.game.Match;
import snake.app.game.Replay;
import snake.app.scene.Motion;
import snake.app.scene.Scene;
import snake.app.scene.Theme;

/** A replay as a short run of scenes, for an animation. A long game skips moves between them. */
public record Film(Replay replay, Theme theme) {
    private static final int MAX_FRAMES = 400;
    private static final int MAX_MILLIS = 24_000;

    public int frames() {
        return Math.min(replay.turns(), MAX_FRAMES) + 1;
    }

    public int millisPerFrame() {
        long tick = replay.setup().pace().tickNanos(0, replay.setup().speed()) / 1_000_000;
        return (int) Math.max(30, Math.min(Math.min(tick, 500), MAX_MILLIS / frames()));
    }

    public Iterator<Scene> scenes() {
        Match match = replay.at(0);
        return IntStream.range(0, frames())
                .mapToObj(frame -> {
                    match.follow(replay, (long) frame * replay.turns() / Math.max(1, frames() - 1));
                    Stage stage = new Stage(match);
                    List<Scene.Stat> status = new ArrayList<>(stage.status());
                    status.add(new Scene.Stat("Move", Long.toString(match.game().turn())));
                    return new Scene(stage.board(Motion.STILL), status, null, "", List.of()).with(theme, List.of());
                })
                .iterator();
    }
}
