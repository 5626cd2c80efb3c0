/** The sentences that both front ends say about the dailies. */
@NullMarked
package hunch.text.today;

import org.jspecify.annotations.NullMarked;
