/** Plain mode's entry point and menu, which lead each destination to its prompts. */
@NullMarked
package hunch.plain.start;

import org.jspecify.annotations.NullMarked;
