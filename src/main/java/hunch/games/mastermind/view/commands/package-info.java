/** Mastermind's flags, and its commands beneath {@code solve} and {@code review}. Each answers in words or in JSON. */
@NullMarked
package hunch.games.mastermind.view.commands;

import org.jspecify.annotations.NullMarked;
