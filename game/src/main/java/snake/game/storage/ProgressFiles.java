package snake.game.storage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import snake.game.challenge.Attempt;
import snake.game.challenge.Campaign;
import snake.game.challenge.Progress;
import snake.game.format.AttemptFormat;
import snake.game.format.ReplayWriter;
import snake.game.replay.Replay;

/** Attempts at stages and daily games. As with scores, each is a file of its own in a folder for its game, so none needs a lock. */
record ProgressFiles(StoredFile root, Consumer<String> notices) {
    private static final String ENDING = ".attempt";

    Progress read(String key) throws IOException {
        List<Attempt> attempts = new ArrayList<>();
        for (StoredFile file : root.child(key).list(ENDING)) {
            Attempt attempt = DamagedFiles.readOrSetAside(
                    file, () -> AttemptFormat.read(file.toString(), file.stem(), file.text()), notices);
            if (attempt != null) {
                attempts.add(attempt);
            }
        }
        Collections.sort(attempts);
        return new Progress(attempts);
    }

    StoredFile replay(String key, Attempt attempt) {
        return root.child(key).child(attempt.id() + ".json");
    }

    private StoredFile line(String key, Attempt attempt) {
        return root.child(key).child(attempt.id() + ENDING);
    }

    /** It keeps the best with its replay, enough others to count failures, and one of the day itself for a streak. */
    void add(String key, Attempt attempt, Replay replay) throws IOException {
        line(key, attempt).write(out -> out.write(AttemptFormat.write(attempt)));
        List<Attempt> all = read(key).attempts();
        try {
            if (all.indexOf(attempt) == 0) {
                replay(key, attempt).write(out -> ReplayWriter.write(replay, out));
            }
            boolean dayKept = false;
            for (int i = 0; i < all.size(); i++) {
                boolean ofTheDay = key.endsWith(all.get(i).date().split("T", -1)[0]);
                if (i > 0) {
                    replay(key, all.get(i)).delete();
                }
                if (i >= Campaign.FAILURES_TO_SKIP && (dayKept || !ofTheDay)) {
                    line(key, all.get(i)).delete();
                }
                dayKept |= ofTheDay;
            }
        } catch (IOException failure) {
            notices.accept(String.valueOf(failure.getMessage()));
        }
    }
}
