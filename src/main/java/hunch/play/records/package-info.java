/**
 * What the finished rounds add up to: bests, history, statistics and habits, and their backups. Nothing here knows of a
 * round that is being played.
 */
@NullMarked
package hunch.play.records;

import org.jspecify.annotations.NullMarked;
