package snake.app.play;

import java.util.List;
import snake.app.game.Match;
import snake.app.game.SavedGame;

/** Decides what is kept of a game: its replay, its score, or the game itself. */
public record Keeper(Storage storage, Settings settings) {
    /** Returns what {@link Storage#rank} does. */
    int finish(Match match) {
        int place = match.isRanked() ? storage.rank(match, settings.name()) : 0;
        record(match);
        if (place != Storage.NOT_WRITTEN) {
            forgetOrigin(match);
        }
        return place;
    }

    /** A continued game that has not moved has nothing to add, and another process may have gone further with it. */
    void leave(Match match) {
        SavedGame origin = match.origin();
        if (origin != null && match.game().turn() == origin.replay().turns()) {
            return;
        }
        if (match.isWorthSaving() && storage.save(match.save(settings.name()))) {
            forgetOrigin(match);
        }
        record(match);
    }

    void forgetOrigin(Match match) {
        SavedGame origin = match.origin();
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
            if (saved != null
                    && (!saved.ranked() || storage.rank(Match.resume(saved), settings.name()) != Storage.NOT_WRITTEN)) {
                storage.forget(id);
            }
        }
    }
}
