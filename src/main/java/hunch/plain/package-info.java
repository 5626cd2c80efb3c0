/**
 * The line-by-line front end, for screen readers, pipes and scripts. It prints no escape code. Its transcripts are
 * promised to the letter, so even a blank line here is on purpose.
 */
@NullMarked
package hunch.plain;

import org.jspecify.annotations.NullMarked;
