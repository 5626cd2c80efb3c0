/** Plain mode's prompts and reports for the review. */
@NullMarked
package hunch.plain.review;

import org.jspecify.annotations.NullMarked;
