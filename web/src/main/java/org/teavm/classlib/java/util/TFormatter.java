package org.teavm.classlib.java.util;

import java.util.Locale;

/**
 * What {@code String.format} calls. TeaVM's own brings decimal formats, currencies and locales along, a tenth of the page.
 * This one knows {@code %s}, {@code %d} and {@code %x}, with a width, a zero or a comma, in the root locale.
 */
public final class TFormatter {
    private final StringBuilder text = new StringBuilder();

    public TFormatter() {}

    public TFormatter(Locale ignored) {}

    public TFormatter format(String format, Object... values) {
        int next = 0;
        for (int i = 0; i < format.length(); i++) {
            if (format.charAt(i) != '%') {
                text.append(format.charAt(i));
                continue;
            }
            int start = ++i;
            while (!Character.isLetter(format.charAt(i))) {
                i++;
            }
            String flags = format.substring(start, i);
            String value = convert(format.charAt(i), flags.equals(","), values[next++]);
            int width = flags.isEmpty() || flags.equals(",") ? 0 : Integer.parseInt(flags);
            text.append((flags.startsWith("0") ? "0" : " ").repeat(Math.max(0, width - value.length())))
                    .append(value);
        }
        return this;
    }

    private static String convert(char conversion, boolean grouped, Object value) {
        return switch (conversion) {
            case 's' -> String.valueOf(value);
            case 'd' -> grouped ? value.toString().replaceAll("(\\d)(?=(\\d{3})+$)", "$1,") : value.toString();
            case 'x' -> Integer.toHexString((Integer) value);
            case 'X' -> Integer.toHexString((Integer) value).toUpperCase(Locale.ROOT);
            default -> throw new IllegalArgumentException("the page cannot format %" + conversion);
        };
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
