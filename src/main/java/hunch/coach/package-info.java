/** The contract that a game's coach fulfils: the study of a position, hints, habits and lessons. */
@NullMarked
package hunch.coach;

import org.jspecify.annotations.NullMarked;
