package snake.app.play;

import java.util.ArrayList;
import java.util.List;
import snake.app.game.Ending;
import snake.app.game.Match;
import snake.app.scene.Board;
import snake.app.scene.Scene;
import snake.engine.Game;
import snake.engine.Snake;
import snake.engine.View;

/** Describes a game for a scene. */
final class Boards {
    private Boards() {}

    static Board of(Match match) {
        Game game = match.game();
        List<Board.Figure> figures = new ArrayList<>();
        for (int i = 0; i < game.snakes().size(); i++) {
            Snake snake = game.view(i).you();
            figures.add(new Board.Figure(snake.body(), snake.heading(), Ending.crash(game.view(i))));
        }
        View view = game.view(0);
        return new Board(view.level(), match.setup().mode().look(), view.rules().wrap(), figures, view.food());
    }

    static List<Scene.Stat> status(Match match) {
        View view = match.game().view(0);
        int target = view.rules().targetLength();
        return List.of(
                new Scene.Stat("Score", Integer.toString(view.you().score())),
                new Scene.Stat("Length", view.you().length() + (target > 0 ? "/" + target : "")));
    }
}
