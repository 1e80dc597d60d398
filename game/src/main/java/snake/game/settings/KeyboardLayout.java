package snake.game.settings;

import java.util.List;
import java.util.Locale;

/** What the three rows of letter keys type. A key's place is named by what it types on a US keyboard. */
public enum KeyboardLayout {
    QWERTY("qwertyuiop" + "asdfghjkl;" + "zxcvbnm,./"),
    AZERTY("azertyuiop" + "qsdfghjklm" + "wxcvbn,;:!"),
    DVORAK("',.pyfgcrl" + "aoeuidhtns" + ";qjkxbmwvz"),
    COLEMAK("qwfpgjluy;" + "arstdhneio" + "zxcvbkm,./"),
    GREEK(";ςερτυθιοπ" + "ασδφγηξκλ΄" + "ζχψωβνμ,./"),
    HEBREW("/'קראטוןםפ" + "שדגכעיחלךף" + "זסבהנמצתץ."),
    THAI("ๆไำพะัีรนย" + "ฟหกดเ้่าสว" + "ผปแอิืทมใฝ"),
    UKRAINIAN("йцукенгшщз" + "фівапролдж" + "ячсмитьбю.");

    /** The others type no ASCII in the places that matter, so their keys are known without being told. */
    public static final List<KeyboardLayout> OFFERED = List.of(QWERTY, AZERTY, DVORAK, COLEMAK, GREEK, HEBREW);

    private final String typed;

    KeyboardLayout(String typed) {
        this.typed = typed;
    }

    /** The place of the key that types a character; empty if there is none. */
    String placeOf(String character) {
        return translate(character, this, QWERTY);
    }

    /** What the key in a place types; empty if that is no place. */
    String typedAt(String place) {
        return translate(place, QWERTY, this);
    }

    private static String translate(String character, KeyboardLayout from, KeyboardLayout to) {
        int at = character.length() == 1 ? from.typed.indexOf(character) : -1;
        return at < 0 ? "" : to.typed.substring(at, at + 1);
    }

    /** The place of a letter of another script, which is the Latin letter on the same key; else empty. */
    static String placeOfForeign(String character) {
        for (KeyboardLayout layout : values()) {
            if (character.compareTo("\u0080") > 0 && !layout.placeOf(character).isEmpty()) {
                return layout.placeOf(character);
            }
        }
        return "";
    }

    /** The place that a front end's position names, where a default key can be; else empty. */
    static String placeAt(String position) {
        if (position.startsWith("Key")) {
            return position.substring("Key".length()).toLowerCase(Locale.ROOT);
        }
        return position.equals("Period") ? "." : "";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
