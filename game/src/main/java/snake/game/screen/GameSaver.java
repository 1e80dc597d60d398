package snake.game.screen;

import java.util.List;
import snake.game.match.ControllerFactory;
import snake.game.match.LiveGame;
import snake.game.match.Match;
import snake.game.replay.SavedGame;
import snake.game.settings.Settings;
import snake.game.storage.Storage;

/** Decides what is kept of a game: its replay, its score, or the game itself. */
public record GameSaver(Storage storage, Settings settings) {
    /** Returns what {@link Storage#rank} does. */
    int finish(LiveGame game) {
        int place = rank(game);
        record(game.match());
        if (place != Storage.NOT_WRITTEN) {
            forgetOrigin(game);
        }
        return place;
    }

    private int rank(LiveGame game) {
        return game.isRanked() ? storage.rank(game.id(), game.match(), settings.name()) : 0;
    }

    /** A continued game that has not moved has nothing to add, and another process may have gone further with it. */
    void leave(LiveGame game) {
        SavedGame origin = game.origin();
        if (origin != null && game.match().game().turn() == origin.replay().turns()) {
            return;
        }
        SavedGame saved = game.isWorthSaving() ? game.save(settings.name(), storage.newId()) : null;
        if (saved != null && storage.save(saved)) {
            forgetOrigin(game);
            game.noteSaved(saved);
        }
        record(game.match());
    }

    void forgetOrigin(LiveGame game) {
        SavedGame origin = game.origin();
        if (origin != null) {
            storage.forget(origin.id());
        }
    }

    public void record(Match match) {
        storage.record(match.replay(settings.name()));
    }

    /** Ranks the games that the player has chosen not to continue. One whose score could not be written stays. */
    void abandon(List<String> savedGames) {
        for (String id : savedGames) {
            SavedGame saved = storage.savedGame(id);
            if (saved != null && rank(new LiveGame(saved, ControllerFactory.DIRECT)) != Storage.NOT_WRITTEN) {
                storage.forget(id);
            }
        }
    }
}
