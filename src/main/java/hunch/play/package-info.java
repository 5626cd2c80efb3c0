/**
 * Every use case, for every game and both front ends: starting, resuming and giving up a round, dailies, game codes,
 * lessons, drills and matches. It knows no game by name. A front end gets its services from a {@link
 * hunch.play.PlaySession}.
 */
@NullMarked
package hunch.play;

import org.jspecify.annotations.NullMarked;
