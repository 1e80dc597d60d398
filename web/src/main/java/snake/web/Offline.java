package snake.web;

import org.teavm.jso.JSBody;

/** Has the browser keep the page. A page opened from a file may not read a manifest, and a service worker runs only over HTTPS and on localhost. */
final class Offline {
    private Offline() {}

    @JSBody(
            script =
                    "if (location.protocol === 'file:') return;"
                            + "var link = document.createElement('link'); link.rel = 'manifest'; link.href = 'manifest.webmanifest'; document.head.appendChild(link);"
                            + "if (navigator.serviceWorker) navigator.serviceWorker.register('sw.js').then(null, function() {});")
    static native void register();
}
