package snake.app.play;

import snake.app.game.Match;
import snake.app.game.SavedGame;

/** Decides what is kept of a game: its replay, its score, or the game itself. */
public record Keeper(Storage storage, Settings settings) {
    /** Returns what {@link Storage#rank} does. */
    int finish(Match match) {
        int place = match.isRanked() ? storage.rank(match, settings.name()) : 0;
        record(match);
        if (place != Storage.NOT_WRITTEN) {
            storage.forget(match.id());
        }
        return place;
    }

    void leave(Match match) {
        if (match.isWorthSaving()) {
            storage.save(match.save(settings.name()));
        }
        record(match);
    }

    public void record(Match match) {
        storage.record(match.replay(settings.name()));
    }

    /** Ranks the games that the player has chosen not to continue. One whose score could not be written stays. */
    void abandonSaved() {
        for (String id : storage.savedGames()) {
            SavedGame saved = storage.savedGame(id);
            if (saved != null
                    && (!saved.ranked() || storage.rank(Match.resume(saved), settings.name()) != Storage.NOT_WRITTEN)) {
                storage.forget(id);
            }
        }
    }
}
