/** The Mastermind lessons. Their positions are fixed, and the right answers and explanations are computed from them. */
@NullMarked
package hunch.games.mastermind.lessons;

import org.jspecify.annotations.NullMarked;
