/** The sentences that both front ends say about drills. */
@NullMarked
package hunch.text.learn;

import org.jspecify.annotations.NullMarked;
