/**
 * The one table of keys. A window lists the keys that work now, and that list drives dispatch, the key bar and the
 * help, so that none of them can lie.
 */
@NullMarked
package hunch.ui.keys;

import org.jspecify.annotations.NullMarked;
