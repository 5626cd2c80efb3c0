/** The dailies, and the card that sums up a day. */
@NullMarked
package hunch.play.today;

import org.jspecify.annotations.NullMarked;
