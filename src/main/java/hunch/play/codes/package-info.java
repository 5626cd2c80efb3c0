/** Game codes and result codes: a round, or a whole result, as one word to send to a friend. */
@NullMarked
package hunch.play.codes;

import org.jspecify.annotations.NullMarked;
