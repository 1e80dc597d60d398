package org.teavm.classlib.java.text;

import org.teavm.jso.JSBody;

/** {@code java.text.Normalizer}, on the browser's own tables. */
public final class TNormalizer {
    /** Named as JavaScript names them. */
    public enum Form {
        NFC,
        NFD,
        NFKC,
        NFKD
    }

    private TNormalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return inBrowser(text.toString(), form.name());
    }

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    private static native String inBrowser(String text, String form);
}
