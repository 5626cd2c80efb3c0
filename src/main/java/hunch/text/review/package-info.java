/** The sentences that both front ends say about the review. */
@NullMarked
package hunch.text.review;

import org.jspecify.annotations.NullMarked;
