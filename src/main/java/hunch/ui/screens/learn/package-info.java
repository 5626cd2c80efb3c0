/** The screens on which the player learns: the lessons and the drills. */
@NullMarked
package hunch.ui.screens.learn;

import org.jspecify.annotations.NullMarked;
