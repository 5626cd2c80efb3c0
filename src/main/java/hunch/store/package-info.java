/**
 * The files in the home folder, behind {@link hunch.store.Store}.
 *
 * <p>The history is the truth: a round counts once its line is forced to the disk, and the bests and the index are
 * derived from it. A fault never stops play; it becomes a notice, and what could not be written is kept in memory.
 */
@NullMarked
package hunch.store;

import org.jspecify.annotations.NullMarked;
