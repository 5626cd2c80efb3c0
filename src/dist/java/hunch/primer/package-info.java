/**
 * Makes the class archive that {@code bin/hunch} starts from. It runs in the background on the player's machine, since
 * an archive depends on the JVM. It is no part of the game, and has a jar of its own.
 */
package hunch.primer;
