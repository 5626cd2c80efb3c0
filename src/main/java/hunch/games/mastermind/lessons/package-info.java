/** Mastermind's lessons. The positions are fixed, and every verdict and explanation is worked out from them. */
@NullMarked
package hunch.games.mastermind.lessons;

import org.jspecify.annotations.NullMarked;
