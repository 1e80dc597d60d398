/** Proves that the middle compiles with TeaVM, and does under Node what it does on the JVM. */
@NullMarked
package snake.web.check;

import org.jspecify.annotations.NullMarked;
