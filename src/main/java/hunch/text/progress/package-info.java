/** The sentences that both front ends say about bests, statistics and the history. */
@NullMarked
package hunch.text.progress;

import org.jspecify.annotations.NullMarked;
