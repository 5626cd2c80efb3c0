/**
 * What has been played: the bests, the statistics, the history and the calendar of the dailies. Whatever needs the
 * whole history is read in a job.
 */
@NullMarked
package hunch.ui.screens.records;

import org.jspecify.annotations.NullMarked;
