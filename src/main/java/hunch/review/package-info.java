/**
 * The review of a finished round: what each choice cost and how lucky each answer was. It is written once, against
 * the coach's contract, and knows no game by name.
 */
@NullMarked
package hunch.review;

import org.jspecify.annotations.NullMarked;
