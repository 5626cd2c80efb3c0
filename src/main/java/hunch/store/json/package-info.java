/**
 * A small immutable JSON tree over Jackson's streaming core.
 *
 * <p>A tree keeps the fields that it does not understand, which is how they survive a rewrite. Only the reader and the
 * writer touch Jackson, so that a start with no files loads none of it.
 */
@NullMarked
package hunch.store.json;

import org.jspecify.annotations.NullMarked;
