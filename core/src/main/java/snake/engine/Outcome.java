package snake.engine;

import java.util.Locale;

/** How a snake's game ended. */
public enum Outcome {
    /** It filled the field, reached the target length, outlived its rivals, or led at the stated end. */
    WON,
    /** It hit the border or an obstacle. */
    WALL,
    /** It hit itself or a rival, or lost a head-on meeting. */
    BODY,
    /** Its pilot went {@link Level#stallLimit()} moves without a meal, or it did not lead at the stated end. */
    STALLED,
    /** Its pilot did not answer in time. */
    TIMEOUT,
    /** Its pilot crashed or answered nonsense. */
    BOT_ERROR;

    /** {@return the name used in JSON and in the bot protocol, such as {@code bot-error}} */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
