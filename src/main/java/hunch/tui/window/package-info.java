/**
 * Lanterna's windows over one event loop, and the key bindings that drive dispatch, the footer and the help. One
 * thread draws; slow work runs as a job beside it.
 */
@NullMarked
package hunch.tui.window;

import org.jspecify.annotations.NullMarked;
