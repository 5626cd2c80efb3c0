/**
 * Key bindings. A window lists the keys that work now, and that one list drives dispatch, the key bar and the help, so
 * that the three always agree.
 */
@NullMarked
package hunch.ui.keys;

import org.jspecify.annotations.NullMarked;
