package org.teavm.classlib.impl.text;

import org.teavm.jso.JSBody;

/** Finds a double's decimal digits by asking the browser. TeaVM's class of this name brings 11 KB of tables, gzipped. */
public final class DoubleAnalyzer {
    private static final int DIGITS = 18;

    /** The mantissa has 18 digits, and the exponent is that of the first. */
    public static final class Result {
        public long mantissa;
        public int exponent;
        public boolean sign;
    }

    private DoubleAnalyzer() {}

    public static void analyze(double value, Result result) {
        String text = exponential(Math.abs(value));
        int mark = text.indexOf('e');
        String digits = text.substring(0, mark).replace(".", "");
        result.mantissa = Long.parseLong(digits + "0".repeat(DIGITS - digits.length()));
        result.exponent = Integer.parseInt(text.substring(mark + 1));
        result.sign = value < 0;
    }

    @JSBody(params = "value", script = "return value.toExponential();")
    private static native String exponential(double value);
}
