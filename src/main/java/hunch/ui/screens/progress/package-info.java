/** The Progress screen: trends, best scores, statistics and past rounds. The history is read in background jobs. */
@NullMarked
package hunch.ui.screens.progress;

import org.jspecify.annotations.NullMarked;
