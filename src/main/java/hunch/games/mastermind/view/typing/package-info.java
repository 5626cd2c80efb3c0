/**
 * Reads codes and key pegs in all the ways that people type them. Flags, plain mode and pastes share these readers.
 */
@NullMarked
package hunch.games.mastermind.view.typing;

import org.jspecify.annotations.NullMarked;
