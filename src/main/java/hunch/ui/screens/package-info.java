/**
 * The contracts through which a game appears on screen, and the parts that the screens in the subpackages share.
 * Screens show what {@code play} answers, and decide nothing themselves.
 */
@NullMarked
package hunch.ui.screens;

import org.jspecify.annotations.NullMarked;
