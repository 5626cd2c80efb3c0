package hunch.start;

import hunch.Main;

/** Starts Hunch, or says which Java it needs. */
public final class Start {
    private Start() {}

    public static void main(String[] arguments) {
        try {
            Main.main(arguments);
        } catch (UnsupportedClassVersionError tooOld) {
            System.err.println("hunch: " + System.getProperty("java.home") + " is Java "
                    + System.getProperty("java.version") + ", which is too old.");
            System.err.println("Install Java 17 or later, for example from https://adoptium.net.");
            System.exit(1);
        }
    }
}
