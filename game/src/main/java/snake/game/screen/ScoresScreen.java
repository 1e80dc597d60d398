package snake.game.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import snake.game.replay.Replay;
import snake.game.scene.Panel;
import snake.game.score.Score;
import snake.game.score.ScoreTable;

/** One top ten at a time. Choosing a score plays its replay. */
final class ScoresScreen extends Page {
    private final List<List<Score>> tables;
    private int shown;

    ScoresScreen(Session session, Screen previous, ScoreTable first) {
        super(session, previous, "High scores", "watch");
        tables = session.storage.scores();
        shown = Math.max(
                0, tables.stream().map(table -> table.get(0).table()).toList().indexOf(first));
    }

    @Override
    String verb() {
        return selected > 0 ? super.verb() : tables.size() > 1 ? "next table" : "";
    }

    @Override
    List<Row> rows() {
        if (tables.isEmpty()) {
            return List.of(Row.button(
                    "No scores yet", "Games that you play without the autopilot are ranked here", this::back));
        }
        List<Score> scores = tables.get(shown);
        List<Row> rows = new ArrayList<>();
        rows.add(new Row(
                new Panel.Entry("Table", scores.get(0).table().toString(), Panel.Control.CHOICE),
                "Table " + (shown + 1) + " of " + tables.size(),
                step -> shown = Math.floorMod(shown + step, tables.size())));
        for (Score score : scores) {
            rows.add(Row.button(
                    String.format(Locale.ROOT, "%2d. %s", rows.size(), score.name()),
                    score.points() + "   " + score.day(),
                    "Watch this game again",
                    () -> watch(score)));
        }
        return rows;
    }

    private void watch(Score score) {
        Replay replay = session.storage.replay(score);
        if (replay != null) {
            session.watch(replay, null);
        }
    }
}
