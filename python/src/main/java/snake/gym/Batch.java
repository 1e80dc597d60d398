package snake.gym;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import snake.engine.Cause;
import snake.engine.Snake;
import snake.store.FileNames;
import snake.store.Outputs;
import snake.store.ReplayFiles;
import snake.store.UserFiles;

/** Games that are stepped together. Each has a row in every buffer, and the buffers are NumPy's arrays. */
public final class Batch {
    // The ints of a row of results, in the order that snake_gym/_games.py reads them.
    private static final int TERMINATED = 0;
    private static final int TRUNCATED = 1;
    private static final int SCORE = 2;
    private static final int LENGTH = 3;
    private static final int WON = 4;
    private static final int CAUSE = 5;
    private static final int RESULTS = 6;

    /** Short loops over a few games let the processor fetch one game from memory while it works on another. */
    private static final int BLOCK = 16;

    private final Settings settings;
    private final Rewards rewards;
    private final long maxSteps;
    private final Episode[] episodes;
    private final boolean[] ended;
    private final int observationBytes;

    private final ByteBuffer actionBuffer;
    private final ByteBuffer observationBuffer;
    private final ByteBuffer maskBuffer;
    private final DoubleBuffer rewardBuffer;
    private final IntBuffer resultBuffer;

    /** The buffers are for actions (a byte each), observations, masks, rewards and results. */
    public Batch(Settings settings, Rewards rewards, long maxSteps, ByteBuffer[] buffers) {
        this.settings = settings;
        this.rewards = rewards;
        this.maxSteps = maxSteps;
        actionBuffer = buffers[0];
        observationBuffer = buffers[1].order(ByteOrder.nativeOrder());
        maskBuffer = buffers[2];
        rewardBuffer = buffers[3].order(ByteOrder.nativeOrder()).asDoubleBuffer();
        resultBuffer = buffers[4].order(ByteOrder.nativeOrder()).asIntBuffer();
        observationBytes = Math.toIntExact(settings.observer.bytes());
        episodes = new Episode[actionBuffer.capacity()];
        Arrays.setAll(episodes, index -> new Episode(settings.setup));
        ended = new boolean[episodes.length];
    }

    /** What the numbers in the results stand for, from 1. */
    public static String[] causes() {
        return Arrays.stream(Cause.values()).map(Cause::toString).toArray(String[]::new);
    }

    public void reset(int index, long seed) {
        episodes[index].reset(seed);
        report(index);
    }

    public void reset(int index) {
        episodes[index].reset();
        report(index);
    }

    /** Makes each game's action. A game that ended on the step before starts its next episode instead. */
    public void step() {
        for (int first = 0; first < episodes.length; first += BLOCK) {
            int end = Math.min(episodes.length, first + BLOCK);

            for (int index = first; index < end; index++) {
                rewardBuffer.put(index, play(index));
            }
            for (int index = first; index < end; index++) {
                report(index);
            }
        }
    }

    private double play(int index) {
        Episode episode = episodes[index];
        if (ended[index]) {
            episode.reset();
            return 0;
        }
        int score = episode.you.score();
        episode.step(settings.actions.move(actionBuffer.get(index), episode.you.heading()));
        return rewards.of(episode.you, score);
    }

    private void report(int index) {
        Episode episode = episodes[index];
        Snapshot seen = Snapshot.of(episode.view, settings.kinds);
        settings.observer.write(seen, observationBuffer, index * observationBytes);
        settings.actions.writeMask(seen, maskBuffer, index * settings.actions.names.size());
        writeResults(index, episode);
    }

    private void writeResults(int index, Episode episode) {
        Snake you = episode.you;
        boolean terminated = you.outcome().isPresent();
        boolean truncated = episode.view.turn() >= maxSteps || (!terminated && episode.hunger() >= settings.maxHunger);
        ended[index] = terminated || truncated;
        int row = index * RESULTS;
        resultBuffer.put(row + TERMINATED, terminated ? 1 : 0);
        resultBuffer.put(row + TRUNCATED, truncated ? 1 : 0);
        resultBuffer.put(row + SCORE, you.score());
        resultBuffer.put(row + LENGTH, you.length());
        resultBuffer.put(row + WON, terminated && you.isAlive() ? 1 : 0);
        resultBuffer.put(
                row + CAUSE,
                you.isAlive() ? 0 : 1 + you.elimination().orElseThrow().cause().ordinal());
    }

    /** Puts the planner's action for each game into the buffer of actions; 0 for a game that has ended. */
    public void teach() {
        for (int index = 0; index < episodes.length; index++) {
            actionBuffer.put(index, (byte) (ended[index] ? 0 : episodes[index].advice(settings.actions)));
        }
    }

    public void saveReplay(int index, String path) throws IOException {
        Path file = FileNames.of("the replay", path);
        Outputs.check(file, UserFiles.levelFiles(settings.setup.asked().level));
        ReplayFiles.write(file, episodes[index].replay());
    }

    public String text(int index) {
        return TextDrawing.of(episodes[index].view, Snapshot.of(episodes[index].view, settings.kinds));
    }

    public PixelDrawing pixels(int index) {
        return new PixelDrawing(episodes[index].view.level(), Snapshot.of(episodes[index].view, settings.kinds));
    }
}
