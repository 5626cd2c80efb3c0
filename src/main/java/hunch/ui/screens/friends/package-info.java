/** Challenges to send on, and matches at one keyboard. No screen here shows a secret that is being typed. */
@NullMarked
package hunch.ui.screens.friends;

import org.jspecify.annotations.NullMarked;
