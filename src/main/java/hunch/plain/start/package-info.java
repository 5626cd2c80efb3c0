/** Starts plain mode. It alone knows every prompt, so that the others need not know one another. */
@NullMarked
package hunch.plain.start;

import org.jspecify.annotations.NullMarked;
