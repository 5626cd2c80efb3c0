/** Lessons, drills, and the rounds in which the computer guesses. */
@NullMarked
package hunch.play.learn;

import org.jspecify.annotations.NullMarked;
