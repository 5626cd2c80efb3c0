/**
 * The files in the player's folder, behind {@link hunch.store.Store}. Each file is a record that reads like it.
 *
 * <p>The history is the truth: a round counts once its line is on the disk, and the bests follow from it. A fault never
 * stops play. It becomes a notice, and a finished round that could not be written is tried again with the next one.
 */
@NullMarked
package hunch.store;

import org.jspecify.annotations.NullMarked;
