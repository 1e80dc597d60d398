package snake.engine;

import java.util.BitSet;
import java.util.List;

/** The cells that drain health, and their spread under {@link Ruleset#ROYALE}. */
final class Hazards {
    private Hazards() {}

    static void run(Game game, Ruleset ruleset) {
        List<Cell> supplied = game.extras.suppliedHazards;
        if (supplied != null) {
            lay(game, supplied);
        } else if (ruleset == Ruleset.ROYALE && game.turn % game.rules.shrinkEvery() == 0) {
            shrink(game);
        }
    }

    static void lay(Game game, List<Cell> cells) {
        game.extras.hazards.clear();
        for (int i = 0; i < cells.size(); i++) {
            game.extras.hazards.add(game.grid.index(cells.get(i)));
        }
    }

    static List<Cell> checked(Level level, List<Cell> cells) {
        for (Cell cell : cells) {
            level.index("a hazard", cell);
        }
        return List.copyOf(cells);
    }

    /** How often a cell is listed. */
    static int layers(Game game, int cell) {
        IntList hazards = game.extras.hazards;
        int layers = 0;
        for (int i = 0; i < hazards.size(); i++) {
            layers += hazards.get(i) == cell ? 1 : 0;
        }
        return layers;
    }

    /** Takes the outermost safe row or column on one side. So it can go on from any position's hazards. */
    private static void shrink(Game game) {
        Extras extras = game.extras;
        extras.dealer.begin(Dealer.Kind.HAZARD);
        Direction side = Direction.values()[extras.dealer.nextInt(4)];
        BitSet taken = new BitSet();
        for (int hazard : extras.hazards.toArray()) {
            taken.set(hazard);
        }
        IntList line = new IntList();
        int farthest = Integer.MIN_VALUE;
        for (int x = 0; x < game.level.width(); x++) {
            for (int y = 0; y < game.level.height(); y++) {
                int cell = game.grid.index(x, y);
                int far = x * side.dx() + y * side.dy();
                if (!taken.get(cell) && far >= farthest) {
                    if (far > farthest) {
                        line.clear();
                    }
                    farthest = far;
                    line.add(cell);
                }
            }
        }
        for (int cell : line.toArray()) {
            extras.hazards.add(cell);
        }
    }
}
