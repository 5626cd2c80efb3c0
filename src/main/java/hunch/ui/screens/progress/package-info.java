/**
 * What has been played: the day's card with its calendar, and Progress. Whatever needs the history is read in a job.
 */
@NullMarked
package hunch.ui.screens.progress;

import org.jspecify.annotations.NullMarked;
