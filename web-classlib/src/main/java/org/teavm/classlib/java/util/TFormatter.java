package org.teavm.classlib.java.util;

/**
 * What {@code String.format} calls. TeaVM's own brings decimal formats, currencies and locales along, a tenth of the page.
 * The page's one caller is Gson, which escapes control characters with it.
 */
public final class TFormatter {
    private static final String FOUR_HEX_DIGITS = "%04x";

    private String text = "";

    public TFormatter format(String format, Object... values) {
        if (!format.endsWith(FOUR_HEX_DIGITS) || values.length != 1) {
            throw new IllegalArgumentException("the page cannot format " + format);
        }
        String digits = Integer.toHexString(0x10000 + (Integer) values[0]).substring(1);
        text = format.replace(FOUR_HEX_DIGITS, digits);
        return this;
    }

    @Override
    public String toString() {
        return text;
    }
}
