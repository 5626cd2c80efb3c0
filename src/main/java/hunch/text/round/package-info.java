/** The sentences that both front ends say about a round and its result. */
@NullMarked
package hunch.text.round;

import org.jspecify.annotations.NullMarked;
