package snake.app.e2e;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A shell in an 80x24 terminal, on a tmux server of its own. {@code $S} is the launcher. */
public final class Tmux {
    private final Sandbox sandbox;

    public Tmux(Sandbox sandbox) throws Exception {
        Sandbox.require("tmux");
        this.sandbox = sandbox;
        tmux(
                "new-session",
                "-d",
                "-x",
                "80",
                "-y",
                "24",
                "env",
                "PS1=ready> ",
                "HISTFILE=",
                "S=" + Sandbox.SNAKE,
                "bash",
                "--norc",
                "--noediting");
        await("ready>");
    }

    public String tmux(String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                "tmux",
                "-u",
                "-f",
                "/dev/null",
                "-S",
                sandbox.home().resolve("tmux").toString()));
        command.addAll(List.of(arguments));
        return sandbox.run("", command).out();
    }

    public Tmux enter(String line) throws Exception {
        tmux("send-keys", "-l", line);
        return keys("Enter");
    }

    public Tmux keys(String... keys) throws Exception {
        tmux(Stream.concat(Stream.of("send-keys"), Arrays.stream(keys)).toArray(String[]::new));
        return this;
    }

    public String screen() throws Exception {
        return tmux("capture-pane", "-p");
    }

    public String await(String text) throws Exception {
        return Sandbox.await(this::screen, screen -> screen.contains(text));
    }

    /** Presses a key until the screen shows this text, for screens that ignore keys at first. */
    public void insist(String key, String text) throws Exception {
        Sandbox.await(() -> screen().contains(text) || keys(key).screen().contains(text), shown -> shown);
    }

    public String variable(String format) throws Exception {
        return tmux("display-message", "-p", format).strip();
    }

    /** The shell's child. */
    public ProcessHandle game() throws Exception {
        return ProcessHandle.of(Long.parseLong(variable("#{pane_pid}")))
                .orElseThrow()
                .children()
                .findFirst()
                .orElseThrow();
    }

    public void signal(String name) throws Exception {
        sandbox.shell("kill -" + name + " " + game().pid());
    }

    public void close() throws Exception {
        for (String shell : tmux("list-panes", "-F", "#{pane_pid}").lines().toList()) {
            ProcessHandle.of(Long.parseLong(shell)).stream()
                    .flatMap(ProcessHandle::descendants)
                    .forEach(ProcessHandle::destroyForcibly);
        }
        tmux("kill-server");
    }
}
