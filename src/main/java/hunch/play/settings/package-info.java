/** The settings in force during this run. */
@NullMarked
package hunch.play.settings;

import org.jspecify.annotations.NullMarked;
