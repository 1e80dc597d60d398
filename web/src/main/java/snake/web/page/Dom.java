package snake.web.page;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import snake.game.text.Text;

/** Short words for making and changing elements. Text only ever goes in as text. */
public final class Dom {
    private Dom() {}

    public static HTMLElement byId(String id) {
        return HTMLDocument.current().getElementById(id);
    }

    static HTMLElement add(HTMLElement parent, String tag, String className, String text) {
        HTMLElement element = HTMLDocument.current().createElement(tag);
        element.setClassName(className);
        setText(element, text);
        parent.appendChild(element);
        return element;
    }

    static HTMLElement button(HTMLElement parent, String className, String text, Runnable press) {
        HTMLElement button = add(parent, "button", className, text);
        button.addEventListener("click", event -> press.run());
        return button;
    }

    /** An element that already says this is left alone, or a screen reader would say it again. */
    static void setText(HTMLElement element, String text) {
        String safe = Text.printable(text);
        if (!safe.equals(element.getTextContent())) {
            element.setTextContent(safe);
        }
    }

    /** Each query is parsed once, since some are asked in every frame. */
    @JSBody(
            params = "query",
            script =
                    "var all = self.queries || (self.queries = {}); return (all[query] || (all[query] = matchMedia(query))).matches;")
    public static native boolean matches(String query);

    @JSBody(script = "return document.activeElement || document.body;")
    public static native HTMLElement focused();

    @JSBody(
            params = {"query", "listener"},
            script = "matchMedia(query).addEventListener('change', listener);")
    public static native void watch(String query, EventListener<Event> listener);
}
