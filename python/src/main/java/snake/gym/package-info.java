/** The Java half of {@code snake_gym}: plays many games at once, and writes what learners see into NumPy's memory. */
@NullMarked
package snake.gym;

import org.jspecify.annotations.NullMarked;
