package snake.game.scene;

/** A short sound that a front end may play. */
public enum Sound {
    MEAL,
    BONUS,
    COUNTDOWN,
    CRASH,
    MEDAL,
    RECORD
}
