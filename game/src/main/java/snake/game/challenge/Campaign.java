package snake.game.challenge;

import java.util.List;
import snake.game.setup.Options;
import snake.game.text.UsageException;

/**
 * Stages in the order of play.
 *
 * @param folder where a player's own stages are; empty for the built-in ones
 */
public record Campaign(String folder, List<Stage> stages) {
    /** So many failures at a stage open the next one. */
    public static final int FAILURES_TO_SKIP = 3;

    /** Stages are numbered from 1. Throws {@link UsageException}. */
    public Stage stage(int number) {
        if (number < 1 || number > stages.size()) {
            throw new UsageException(
                    "--stage takes a whole number from 1 to " + stages.size() + ", not '" + number + "'");
        }
        return stages.get(number - 1);
    }

    public Options options(int number) {
        Options options = stage(number).options().copy();
        options.stage = number;
        options.campaign = folder;
        return options;
    }

    /** Names a stage's progress in storage, so it never changes. A player's own is known by its name, map and goal. */
    public String key(int number) {
        Stage stage = stage(number);
        Goal goal = stage.goal();
        String identity = String.join(
                "\n",
                stage.level().name(),
                stage.level().level().toString(),
                goal.kind() + " " + goal.target() + " " + goal.moves());
        return folder.isEmpty() ? "stage-" + number : "own-" + Integer.toHexString(identity.hashCode());
    }
}
