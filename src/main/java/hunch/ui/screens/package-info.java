/**
 * The contracts through which a game appears on screen, the screen of a round, and the parts that the screens beneath
 * this package share. They all show what {@code play} answers, and decide nothing themselves.
 */
@NullMarked
package hunch.ui.screens;

import org.jspecify.annotations.NullMarked;
