/** Dealing, playing, timing and storing one round. {@code ActiveRound} takes each move. */
@NullMarked
package hunch.play.round;

import org.jspecify.annotations.NullMarked;
