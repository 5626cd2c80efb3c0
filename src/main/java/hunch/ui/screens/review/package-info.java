/**
 * The review of a finished round, and the training of the habits that it names. A game adds its own pictures through
 * {@link hunch.ui.screens.ReviewView}.
 */
@NullMarked
package hunch.ui.screens.review;

import org.jspecify.annotations.NullMarked;
