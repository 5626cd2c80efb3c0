/**
 * The screens that all games share, and the contract through which a game appears on them. They show what {@code play}
 * answers and decide nothing themselves.
 */
@NullMarked
package hunch.ui.screens;

import org.jspecify.annotations.NullMarked;
