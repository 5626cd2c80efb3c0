/** The service that every front end calls to review a round. */
@NullMarked
package hunch.play.review;

import org.jspecify.annotations.NullMarked;
