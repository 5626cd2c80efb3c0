/** Number Guessing: its rules, the facts that hints give, and an exact coach. */
@NullMarked
package hunch.games.guess;

import org.jspecify.annotations.NullMarked;
