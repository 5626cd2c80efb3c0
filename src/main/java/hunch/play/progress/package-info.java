/** Statistics, trends and habits, all computed from the history of finished rounds. */
@NullMarked
package hunch.play.progress;

import org.jspecify.annotations.NullMarked;
