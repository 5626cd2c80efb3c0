/**
 * The entry point of both of Hunch's runnable jars. It is compiled for Java 8, so that a Java too old for Hunch can
 * still print a clear message, and no launcher has to start a second JVM to ask for its version.
 */
package hunch.start;
