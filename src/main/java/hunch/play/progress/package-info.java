/** What the finished rounds add up to: statistics, trends and habits. Each is a plain function of the history. */
@NullMarked
package hunch.play.progress;

import org.jspecify.annotations.NullMarked;
