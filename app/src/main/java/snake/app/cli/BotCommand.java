package snake.app.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import snake.game.text.Text;
import snake.game.text.UsageException;
import snake.lab.bot.StarterBot;
import snake.lab.command.Commands;

/** {@code snake bot new}. */
@Command(
        name = "bot",
        customSynopsis = "snake bot new LANGUAGE",
        description = "Write a starter bot in the current folder.")
final class BotCommand implements Callable<Integer> {
    @Parameters(paramLabel = "new LANGUAGE", description = "c, python, java or javascript.")
    List<String> words = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        if (words.size() != 2 || !words.get(0).equals("new")) {
            throw new UsageException(
                    "usage: " + Commands.program() + " bot new LANGUAGE; choose from c, python, java, javascript");
        }
        Text.choose("language", words.get(1), List.of(StarterBot.values()))
                .write()
                .forEach(System.out::println);
        return 0;
    }
}
