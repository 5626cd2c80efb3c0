/**
 * The list of lessons, and one lesson being taken. A game shows its positions through
 * {@link hunch.ui.screens.ExerciseBoard}.
 */
@NullMarked
package hunch.ui.screens.lessons;

import org.jspecify.annotations.NullMarked;
