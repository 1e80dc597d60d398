package snake.game.setup;

/** How a mode is drawn. Each front end has its own art for each. */
public enum Look {
    CLASSIC("Game over", "You win!"),
    RETRO("Game over", "You win!"),
    BEANS("Game over", "You win!"),
    POCKET("GAME OVER!!!", "you win!!!"),
    HANDHELD("Game over", "You win!");

    private final String lost;
    private final String won;

    Look(String lost, String won) {
        this.lost = lost;
        this.won = won;
    }

    public String ending(boolean isWon) {
        return isWon ? won : lost;
    }
}
