/**
 * The commands and their flags. picocli splits the arguments; the values are checked here, in the player's language.
 */
@NullMarked
package hunch.cli;

import org.jspecify.annotations.NullMarked;
