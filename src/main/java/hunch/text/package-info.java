/**
 * Every word that a player reads, in English, Uzbek and Polish, and the cleaning of text that comes from outside. The
 * sentences stand in the language files beside these classes.
 */
@NullMarked
package hunch.text;

import org.jspecify.annotations.NullMarked;
