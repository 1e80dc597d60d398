/** The rules of Snake, and the built-in pilots. */
module snake.core {
    requires static org.jspecify;

    exports snake.engine;
    exports snake.pilot;
}
