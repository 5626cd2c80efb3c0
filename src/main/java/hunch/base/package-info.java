/** Small values that every layer uses: a message, a result or refusal, and seeded random numbers. */
@NullMarked
package hunch.base;

import org.jspecify.annotations.NullMarked;
