/** Play with other people: the league, challenges, duels, matches and their tables. */
@NullMarked
package hunch.play.friends;

import org.jspecify.annotations.NullMarked;
