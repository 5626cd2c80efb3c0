/**
 * The use cases that all games and both front ends share: starting, resuming and giving up a round, dailies, codes,
 * lessons, drills and matches. It knows no game by name. A front end gets its services from a {@link
 * hunch.play.PlaySession}.
 */
@NullMarked
package hunch.play;

import org.jspecify.annotations.NullMarked;
