/** Play with other people: challenges, duels, matches and their tables. */
@NullMarked
package hunch.play.friends;

import org.jspecify.annotations.NullMarked;
