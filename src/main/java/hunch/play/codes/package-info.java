/** The codes that write a deal, a finished round or a day of dailies as one word, and the reader of chats. */
@NullMarked
package hunch.play.codes;

import org.jspecify.annotations.NullMarked;
