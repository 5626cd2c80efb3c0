/** Plain mode's prompts and reports for challenges, duels and matches. */
@NullMarked
package hunch.plain.friends;

import org.jspecify.annotations.NullMarked;
