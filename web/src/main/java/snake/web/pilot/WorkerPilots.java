package snake.web.pilot;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.MessageEvent;
import org.teavm.jso.workers.Worker;
import snake.game.match.Controller;
import snake.game.match.ControllerFactory;
import snake.game.match.Match;
import snake.game.setup.BuiltInPilot;
import snake.game.setup.Player;

/** The page's side of the worker. One worker serves every pilot. */
public final class WorkerPilots implements ControllerFactory {
    private final Runnable answered;
    private final Runnable failed;
    private final Map<Integer, WorkerController> controllers = new HashMap<>();
    private @Nullable Worker worker;
    private int lastId;

    public WorkerPilots(Runnable answered, Runnable failed) {
        this.answered = answered;
        this.failed = failed;
    }

    public void warmUp() {
        worker();
    }

    private Worker worker() {
        if (worker == null) {
            Worker started = start();
            started.onMessage(this::receive);
            started.addEventListener("error", event -> failed.run());
            worker = started;
        }
        return worker;
    }

    /** A page opened from a file may not load a worker from a file, so the script is handed over as its own text. */
    @JSBody(
            script =
                    "return new Worker(URL.createObjectURL(new Blob(['(' + snakeProgram + ')()'], {type: 'text/javascript'})));")
    private static native Worker start();

    /** TeaVM's own {@code postMessage} would send the insides of a Java string. */
    @JSBody(
            params = {"worker", "text"},
            script = "worker.postMessage(text);")
    private static native void post(Worker worker, String text);

    @Override
    public Controller create(Player pilot, Match match, int snake) {
        int id = ++lastId;
        WorkerController controller = new WorkerController(
                match, snake, request -> post(worker(), id + " " + request), () -> controllers.remove(id));
        controllers.put(id, controller);
        controller.begin(BuiltInPilot.named(pilot.source()));
        return controller;
    }

    private void receive(MessageEvent message) {
        String[] words = PilotWorker.text(message).split(" ", -1);
        WorkerController controller = controllers.get(Integer.parseInt(words[0]));
        if (controller != null) {
            controller.receive(words[1], Boolean.parseBoolean(words[2]));
            answered.run();
        }
    }
}
