/** The sentences that both front ends say about challenges, duels and matches. */
@NullMarked
package hunch.text.friends;

import org.jspecify.annotations.NullMarked;
