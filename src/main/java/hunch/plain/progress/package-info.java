/** Plain mode's prompts and reports for bests, statistics and the history. */
@NullMarked
package hunch.plain.progress;

import org.jspecify.annotations.NullMarked;
