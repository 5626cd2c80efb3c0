/** The rules of Mastermind: boards, codes and key pegs. Codes are strings of peg digits, 1 to 9 and then 0. */
@NullMarked
package hunch.games.mastermind;

import org.jspecify.annotations.NullMarked;
