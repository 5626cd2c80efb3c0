/** Runs Hunch on a Windows JDK under Wine. Only the Maven profile "wine" runs these, since they need both. */
package hunch.wine;
