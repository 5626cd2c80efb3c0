/** What the history says about a player, for each game and variant. Practice rounds are not counted. */
@NullMarked
package hunch.stats;

import org.jspecify.annotations.NullMarked;
