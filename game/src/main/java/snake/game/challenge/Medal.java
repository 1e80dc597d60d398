package snake.game.challenge;

import java.util.Locale;

/** What a run of a stage earns, from worst to best. */
public enum Medal {
    NONE,
    BRONZE,
    SILVER,
    GOLD;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
