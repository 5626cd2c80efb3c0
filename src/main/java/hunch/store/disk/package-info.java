/**
 * Bytes on disk: writes that are whole or absent, the lock between copies, and text as editors save it.
 *
 * <p>Nothing here knows what the files mean. Every change goes through {@link hunch.store.disk.Disk}, where a test can
 * make any step fail.
 */
@NullMarked
package hunch.store.disk;

import org.jspecify.annotations.NullMarked;
