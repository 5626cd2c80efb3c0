/** The review of a finished round. A game adds its own pictures through {@link hunch.ui.screens.ReviewView}. */
@NullMarked
package hunch.ui.screens.review;

import org.jspecify.annotations.NullMarked;
