package snake.store;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import snake.game.level.NamedLevel;
import snake.game.match.Match;
import snake.game.replay.Replay;
import snake.game.replay.SavedGame;
import snake.game.score.Score;
import snake.game.score.ScoreTable;
import snake.game.settings.Settings;
import snake.game.storage.Storage;

/** The player's files. */
public final class Disk implements Storage {
    private static final String JSON = ".json";

    private interface Task<T> {
        T run() throws IOException;
    }

    private interface Chore {
        void run() throws IOException;
    }

    private final Set<String> told = new LinkedHashSet<>();
    private final List<String> unseen = new ArrayList<>();
    private final String login;
    private final SettingsFile settings;
    private final ScoreFiles scores;
    private final Levels levels;
    private final Path saved;
    private final Path last;
    private final ReplayCache cache;
    private @Nullable Path copy;
    private boolean copied;

    public Disk(Folders folders, String login) {
        this.login = login;
        settings = new SettingsFile(folders.config().resolve("settings.txt"), login, this::notice);
        scores = new ScoreFiles(folders.data().resolve("scores"), this::notice);
        levels = new Levels(folders.data().resolve("levels"));
        saved = folders.data().resolve("saved");
        last = folders.data().resolve("last");
        cache = new ReplayCache(folders.cache().resolve("replays"));
    }

    /** The files of whoever runs the game. */
    public static Disk ofUser() {
        String login = System.getProperty("user.name", "?");
        return new Disk(
                Folders.of(System.getenv(), System.getProperty("os.name", ""), System.getProperty("user.home", ".")),
                login.equals("?") ? System.getenv().getOrDefault("USER", "player") : login);
    }

    /** Has each recorded game written to this file too. */
    public void recordTo(Path file) {
        copy = file;
    }

    /** Whether the file given to {@link #recordTo} is still to be written. */
    public boolean owesRecording() {
        return copy != null && !copied;
    }

    /** The files that a command may read without being told to. */
    public List<Path> inputs() {
        List<Path> inputs = new ArrayList<>(List.of(settings.file(), Path.of("/dev/stdin")));
        inputs.addAll(newestFirst(saved));
        inputs.addAll(newestFirst(last));
        return inputs;
    }

    public ReplayCache cache() {
        return cache;
    }

    public Levels levelFinder() {
        return levels;
    }

    /** Every notice so far, for the terminal to keep once the game has left the screen. */
    public List<String> notices() {
        return List.copyOf(told);
    }

    private void notice(String text) {
        told.add(text);
        unseen.add(text);
    }

    private <T> T attempt(Task<T> task, T otherwise) {
        return requireNonNullElse(attempt(task), otherwise);
    }

    private <T> @Nullable T attempt(Task<T> task) {
        try {
            return task.run();
        } catch (IOException | IllegalArgumentException failure) {
            notice(String.valueOf(failure.getMessage()));
            return null;
        }
    }

    private boolean succeeds(Chore chore) {
        return attempt(
                () -> {
                    chore.run();
                    return true;
                },
                false);
    }

    @Override
    public List<String> takeNotices() {
        List<String> taken = List.copyOf(unseen);
        unseen.clear();
        return taken;
    }

    @Override
    public String newId() {
        return System.currentTimeMillis() + "-" + ThreadLocalRandom.current().nextInt(100_000, 1_000_000);
    }

    @Override
    public Settings settings() {
        return attempt(settings::load, new Settings(login));
    }

    @Override
    public void saveSettings(Map<String, String> changes) {
        succeeds(() -> settings.save(changes));
    }

    @Override
    public List<NamedLevel> levels() {
        return attempt(() -> levels.all(this::notice), List.of());
    }

    @Override
    public @Nullable NamedLevel level(String source) {
        return attempt(() -> levels.find(source));
    }

    @Override
    public String levelFolder() {
        return levels.folder().toString();
    }

    @Override
    public List<Score> scores(ScoreTable table) {
        return attempt(() -> scores.table(table), List.of());
    }

    @Override
    public List<List<Score>> scores() {
        return attempt(scores::tables, List.of());
    }

    /** The id holds the points, so that entering one result twice makes one line, and two results of one game make two. */
    @Override
    public int rank(String gameId, Match match, String player) {
        int points = match.seats().get(0).snake().score();
        String now = OffsetDateTime.now(ZoneId.systemDefault())
                .truncatedTo(ChronoUnit.SECONDS)
                .format(DateTimeFormatter.ISO_OFFSET_DATE_TIME);
        Score score = new Score(gameId + "-" + points, ScoreTable.of(match.setup()), player, points, now);
        return attempt(() -> scores.add(score, match.replay(player)), NOT_WRITTEN);
    }

    @Override
    public @Nullable Replay replay(Score score) {
        return attempt(() -> ReplayReader.read(scores.replay(score)));
    }

    /** The file of a score's replay. */
    public Path replayFile(Score score) {
        return scores.replay(score);
    }

    /** A game that was left before its first move does not displace a real one. */
    @Override
    public void record(Replay replay) {
        boolean real = replay.turns() > 0 || replay.snakes().get(0).outcome() != null;
        Path file = copy;
        if (file != null && (real || !copied)) {
            copied = succeeds(() -> ReplayWriter.write(file, replay));
        }
        if (real) {
            succeeds(() -> keepLast(replay));
        }
    }

    /** Each last game has a file of its own, so that a damaged or newer one is never written over. */
    private void keepLast(Replay replay) throws IOException {
        List<Path> older = SafeFiles.list(last, JSON);
        ReplayWriter.keep(last.resolve(newId() + JSON), replay, null);
        for (Path file : older) {
            if (readOrSetAside(file, () -> ReplayReader.check(file)) != null) {
                SafeFiles.delete(file);
            }
        }
    }

    @Override
    public @Nullable Replay lastReplay() {
        for (Path file : newestFirst(last)) {
            Replay replay = readOrSetAside(file, () -> ReplayReader.read(file));
            if (replay != null) {
                return replay;
            }
        }
        return null;
    }

    @Override
    public boolean save(SavedGame game) {
        return succeeds(() -> ReplayWriter.keep(saved.resolve(game.id() + JSON), game.replay(), game));
    }

    @Override
    public List<String> savedGames() {
        List<String> ids = new ArrayList<>();
        for (Path file : newestFirst(saved)) {
            ids.add(SafeFiles.stem(file));
        }
        return ids;
    }

    @Override
    public @Nullable SavedGame savedGame(String id) {
        Path file = saved.resolve(id + JSON);
        List<BadFile> damage = new ArrayList<>();
        SavedGame game = readOrSetAside(file, () -> ReplayReader.readSaved(file, damage::add));
        if (game != null && !damage.isEmpty()) {
            notice(SafeFiles.setAside(file, damage.get(0)) + "; the game itself was saved from it");
            save(game);
        }
        return game;
    }

    @Override
    public void forget(String id) {
        succeeds(() -> SafeFiles.delete(saved.resolve(id + JSON)));
    }

    private List<Path> newestFirst(Path folder) {
        List<Path> files = new ArrayList<>(attempt(() -> SafeFiles.list(folder, JSON), List.of()));
        Collections.reverse(files);
        return files;
    }

    private <T> @Nullable T readOrSetAside(Path file, Task<T> read) {
        try {
            return read.run();
        } catch (BadFile problem) {
            notice(SafeFiles.setAside(file, problem));
        } catch (IOException failure) {
            if (!SafeFiles.isMissing(failure)) {
                notice(String.valueOf(failure.getMessage()));
            }
        }
        return null;
    }
}
