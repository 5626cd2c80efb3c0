/**
 * The base of the full-screen front end: the event loop, the stack of Lanterna windows, screens and dialogs. One thread
 * draws and changes state; slow work runs in background jobs.
 */
@NullMarked
package hunch.ui;

import org.jspecify.annotations.NullMarked;
