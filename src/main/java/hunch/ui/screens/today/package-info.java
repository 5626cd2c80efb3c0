/** Today: the four dailies, the day's card and the calendar. */
@NullMarked
package hunch.ui.screens.today;

import org.jspecify.annotations.NullMarked;
