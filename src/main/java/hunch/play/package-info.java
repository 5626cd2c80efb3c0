/**
 * Rounds being played: their clocks, hints, saves and records, for every game and both front ends. It knows no game
 * by name. A front end shows state and sends moves.
 */
@NullMarked
package hunch.play;

import org.jspecify.annotations.NullMarked;
