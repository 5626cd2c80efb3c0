/**
 * Every use case, for every game and both front ends: starting, resuming, giving up, dailies, game codes, records and
 * statistics. It alone sees the store, and it knows no game by name. A front end shows its answers and sends moves.
 */
@NullMarked
package hunch.play;

import org.jspecify.annotations.NullMarked;
