/** The screen of a round, with its hints and its result. {@code RoundScreen.submit} plays a move. */
@NullMarked
package hunch.ui.screens.round;

import org.jspecify.annotations.NullMarked;
