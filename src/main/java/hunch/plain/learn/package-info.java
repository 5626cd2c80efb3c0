/** Plain mode's prompts and reports for lessons, drills and the codebreaker. */
@NullMarked
package hunch.plain.learn;

import org.jspecify.annotations.NullMarked;
