/**
 * What every game has in common: the contracts that a game fulfils, and the round that is its seed and its moves.
 * Nothing here reads a clock, a file or a terminal, and nothing here holds a sentence.
 */
@NullMarked
package hunch.core;

import org.jspecify.annotations.NullMarked;
