/**
 * The layer beneath Lanterna: raw mode, signals and the decoding of keys. It replaces Lanterna's own terminal, which
 * polls while idle, starts {@code stty} five times and does not work on Windows.
 */
@NullMarked
package hunch.terminal;

import org.jspecify.annotations.NullMarked;
