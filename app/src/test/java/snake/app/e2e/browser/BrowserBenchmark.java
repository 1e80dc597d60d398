package snake.app.e2e.browser;

import com.google.gson.JsonElement;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.net.URLConnection;
import java.util.List;
import snake.engine.Game;
import snake.engine.Level;
import snake.engine.Pilot;
import snake.engine.Rules;
import snake.pilot.Pilots;

/** The page's size, frames, keys and planner, on a phone's screen. */
public final class BrowserBenchmark {
    /** Keeps the script's time in each frame, and the page's talk with its worker. */
    private static final String PROBES = """
            window.work = [];
            window.nextFrame = requestAnimationFrame.bind(window);
            window.requestAnimationFrame = draw => nextFrame(time => {
              const began = performance.now();
              draw(time);
              work.push(performance.now() - began);
            });
            const post = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (text) {
              window.worker = this;
              if (text.includes(' begin ')) window.begin = text.replace(/^\\d+/, '');
              if (text.includes(' think ')) {
                window.thinking = true;
                this.addEventListener('message', () => window.thinking = false, {once: true, capture: true});
              }
              post.call(this, text);
            };
            window.press = key => dispatchEvent(new KeyboardEvent('keydown', {key}));
            window.spread = times => {
              times.sort((a, b) => a - b);
              const at = share => times[Math.floor(share * (times.length - 1))].toFixed(1);
              return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, of ${times.length}`;
            };""";

    private BrowserBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        try (Chromium chromium = new Chromium()) {
            bytes(chromium);
            frames(chromium);
            keys(chromium);
            planner(chromium);
        }
    }

    private static Tab open(Chromium chromium, String query) {
        chromium.browser.contexts().forEach(BrowserContext::close);
        BrowserContext phone = chromium.phone(375, 667, 2);
        phone.addInitScript(PROBES);
        return Tab.open(phone, chromium.address + query);
    }

    private static void throttle(Tab tab) {
        tab.send("Emulation.setCPUThrottlingRate", "{rate: 4}");
    }

    private static void bytes(Chromium chromium) throws Exception {
        int bytes = 0;
        for (String file : List.of("", "snake.js", "snake.css", "sw.js", "manifest.webmanifest", "icon-192.png")) {
            URLConnection connection =
                    URI.create(chromium.address + file).toURL().openConnection();
            connection.setRequestProperty("Accept-Encoding", "gzip");
            bytes += connection.getInputStream().readAllBytes().length;
        }
        System.out.printf("a first visit: %,d bytes gzipped%n", bytes);
    }

    private static void frames(Chromium chromium) {
        Tab tab = open(chromium, "?mode=classic&seed=1&pilot=planner");
        tab.page().evaluate("""
                async () => {
                  for (let i = 0; i < 6; i++) press('+');
                  while (!/Length [3-5]\\d\\d/.test(score.textContent)) await new Promise(nextFrame);
                  for (let i = 0; i < 6; i++) press('-');
                }""");
        throttle(tab);
        System.out.println(tab.page().evaluate("""
                async () => {
                  work.length = 0;
                  const began = await new Promise(nextFrame);
                  let shown = 0, now;
                  for (now = began; now - began < 15000; shown++) now = await new Promise(nextFrame);
                  const due = Math.round((now - began) * 60 / 1000);
                  return `frames at ${score.textContent}: ${shown} of ${due}; script a frame: ${spread(work)}`;
                }"""));
    }

    private static void keys(Chromium chromium) {
        Tab tab = open(chromium, "?size=1024x1024&seed=1&pilot=planner");
        throttle(tab);
        tab.page().evaluate("""
                () => {
                  window.delays = [];
                  addEventListener('keydown', key => {
                    if (thinking) nextFrame(() => delays.push(performance.now() - key.timeStamp));
                  });
                }""");
        for (int i = 0; i < 60; i++) {
            tab.keys("v");
            tab.page().waitForTimeout(50);
        }
        System.out.println(
                "key to painted frame while a pilot searches: " + tab.page().evaluate("spread(delays)"));
    }

    /** The same game on both, after one to warm up. The CPU is the whole process's, with its compiler and collector. */
    private static void planner(Chromium chromium) {
        Tab tab = open(chromium, "?mode=fill&seed=1&pilot=planner&step");
        String play = """
                async () => {
                  const ask = text => new Promise(done => {
                    worker.onmessage = answer => answer.data.startsWith('0 ') && done(answer.data.split(' ')[1]);
                    worker.postMessage(text);
                  });
                  worker.postMessage(0 + begin);
                  let moves = 0;
                  for (let more; more = await ask('0 think '); ) moves += more.length;
                  return moves;
                }""";
        tab.page().evaluate(play);
        double began = rendererSeconds(chromium);
        Object moves = tab.page().evaluate(play);
        double browser = rendererSeconds(chromium) - began;

        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        playOnJvm();
        long nanos = system.getProcessCpuTime();
        long jvmMoves = playOnJvm();
        double jvm = (system.getProcessCpuTime() - nanos) / 1e9;
        System.out.printf(
                "planner's CPU: %.2f s for %s moves; on the JVM %.2f s for %d: %.1fx%n",
                browser, moves, jvm, jvmMoves, browser / jvm);
    }

    private static double rendererSeconds(Chromium chromium) {
        CDPSession devTools = chromium.browser.newBrowserCDPSession();
        return devTools.send("SystemInfo.getProcessInfo").getAsJsonArray("processInfo").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(process -> process.get("type").getAsString().equals("renderer"))
                .mapToDouble(process -> process.get("cpuTime").getAsDouble())
                .sum();
    }

    private static long playOnJvm() {
        Game game = Game.start(Level.open(30, 30), Rules.standard().withTailKills(true), 1);
        Pilot pilot = Pilots.planner();
        while (!game.isOver()) {
            game.step(pilot.move(game.view(0)));
        }
        return game.turn();
    }
}
