/**
 * The screens for playing with others: game codes, challenges, matches at one keyboard and result tables. No screen
 * here shows a secret that is being typed.
 */
@NullMarked
package hunch.ui.screens.friends;

import org.jspecify.annotations.NullMarked;
