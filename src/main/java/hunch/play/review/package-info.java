/** The one service through which every front end has a round reviewed. */
@NullMarked
package hunch.play.review;

import org.jspecify.annotations.NullMarked;
