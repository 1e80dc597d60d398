/** Replaces a part of TeaVM's class library that is too large for the page. */
@NullMarked
package org.teavm.classlib.java.util;

import org.jspecify.annotations.NullMarked;
