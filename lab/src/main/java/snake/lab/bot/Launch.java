package snake.lab.bot;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a program is started.
 *
 * @param folder where it runs; null for our own working folder
 */
record Launch(List<String> command, @Nullable Path folder) {}
