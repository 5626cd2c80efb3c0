/**
 * Lanterna's windows over one event loop: screens, dialogs, and the guards against a slip of the hand. One thread
 * draws and changes state; slow work runs as a job beside it.
 */
@NullMarked
package hunch.ui;

import org.jspecify.annotations.NullMarked;
