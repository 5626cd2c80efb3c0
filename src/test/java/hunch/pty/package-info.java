/**
 * Plays the built jar in a real pseudo-terminal: press, then expect. Nothing here sleeps; each step waits for what the
 * program writes.
 */
package hunch.pty;
