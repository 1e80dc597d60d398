/** Supplies what TeaVM's class library lacks. It looks for {@code java.text.X} here, as {@code TX}. */
@NullMarked
package org.teavm.classlib.java.text;

import org.jspecify.annotations.NullMarked;
