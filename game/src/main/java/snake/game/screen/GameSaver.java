package snake.game.screen;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import snake.game.challenge.Attempt;
import snake.game.challenge.Daily;
import snake.game.match.ControllerFactory;
import snake.game.match.LiveGame;
import snake.game.match.Match;
import snake.game.replay.SavedGame;
import snake.game.settings.Settings;
import snake.game.setup.Mode;
import snake.game.setup.Options;
import snake.game.setup.Setup;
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

    /** Keeps a run of a stage or a day, if it was played unaided and at no easier a pace than {@code usual}. Returns whether it was. */
    boolean finish(LiveGame game, Options usual, String key, Attempt attempt) {
        boolean counts = counts(game, usual);
        boolean kept = !counts || storage.addAttempt(key, attempt, game.match().replay(settings.name()));
        record(game.match());
        if (kept) {
            forgetOrigin(game);
        }
        return counts;
    }

    boolean finishDaily(LiveGame game, Daily daily) {
        return finish(game, new Options(Mode.CLASSIC), daily.key(), dailyAttempt(game));
    }

    private Attempt dailyAttempt(LiveGame game) {
        return Attempt.atDaily(game.id(), game.match().game().view(0), storage.now());
    }

    private static boolean counts(LiveGame game, Options usual) {
        Setup setup = game.match().setup();
        return game.isRanked()
                && setup.pace().equals(requireNonNullElse(usual.pace, usual.mode.pace))
                && setup.speed().compareTo(usual.speed) >= 0;
    }

    /** A daily game that is given up counts with the score that it had. A stage that is given up leaves no trace. */
    private int rank(LiveGame game) {
        Options asked = game.match().setup().asked();
        if (asked.daily != null && counts(game, new Options(Mode.CLASSIC))) {
            return storage.addAttempt(
                            Daily.parse(asked.daily).key(),
                            dailyAttempt(game),
                            game.match().replay(settings.name()))
                    ? 0
                    : Storage.NOT_WRITTEN;
        }
        return game.isRanked()
                        && !asked.isChallenge()
                        && game.match().seats().get(0).snake().score() > 0
                ? storage.rank(game.id(), game.match(), settings.name())
                : 0;
    }

    /**
     * A continued game that has not moved has nothing to add, and another process may have gone further with it. One that was
     * taken over would replace the last game with a part of it.
     */
    void leave(LiveGame game) {
        SavedGame origin = game.origin();
        if (origin != null
                ? game.match().game().turn() == origin.replay().turns()
                : game.isTakenOver() && game.isAtStart()) {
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
