/** The screens on which the player learns: the lessons, the drills and the codebreaker. */
@NullMarked
package hunch.ui.screens.learn;

import org.jspecify.annotations.NullMarked;
