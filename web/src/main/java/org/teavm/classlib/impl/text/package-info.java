/** Stands in for a part of TeaVM's class library that would weigh on every visit. */
@NullMarked
package org.teavm.classlib.impl.text;

import org.jspecify.annotations.NullMarked;
