package snake.game.storage;

/** What storage needs of a clock. */
public interface IdsAndDates {
    /** A name that no other game has, in any process or tab. Later ones sort after earlier ones. */
    String newId();

    /** The local time to the second, as in {@code 2024-05-01T18:30:00+02:00}. */
    String now();
}
