/**
 * The line-by-line front end, for screen readers, pipes and scripts. It prints no escape code. Scripts rely on its
 * exact output, blank lines included.
 */
@NullMarked
package hunch.plain;

import org.jspecify.annotations.NullMarked;
