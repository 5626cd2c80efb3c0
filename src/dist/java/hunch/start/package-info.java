/**
 * The way into both of Hunch's runnable jars. It is compiled for Java 8, so that a Java too old for Hunch can say so itself,
 * and no launcher has to start a second JVM to ask for its version.
 */
package hunch.start;
