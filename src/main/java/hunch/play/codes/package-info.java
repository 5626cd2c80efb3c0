/** Game codes and result codes, which write a deal or a finished round as one word to send to a friend. */
@NullMarked
package hunch.play.codes;

import org.jspecify.annotations.NullMarked;
