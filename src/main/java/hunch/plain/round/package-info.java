/** Plain mode's prompts and reports for a round and its result. */
@NullMarked
package hunch.plain.round;

import org.jspecify.annotations.NullMarked;
