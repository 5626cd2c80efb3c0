/**
 * The screen on which the computer guesses and the player answers. A game draws its part through
 * {@link hunch.ui.screens.BreakerBoard}.
 */
@NullMarked
package hunch.ui.screens.breaker;

import org.jspecify.annotations.NullMarked;
