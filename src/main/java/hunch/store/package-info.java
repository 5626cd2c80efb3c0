/**
 * Reads and writes the files in the player's folder. Start at {@link hunch.store.Store}. Each JSON format is a record
 * whose components are the file's fields.
 *
 * <p>A round counts once its line is in the history file, and the best scores are derived from the history. A file
 * fault never stops play: it becomes a notice, and a finished round that could not be written is retried when the next
 * round ends.
 */
@NullMarked
package hunch.store;

import org.jspecify.annotations.NullMarked;
