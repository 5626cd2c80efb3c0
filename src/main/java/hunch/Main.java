package hunch;

import hunch.play.round.Clocks;
import hunch.terminal.JobControl;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;

/** The entry point. It reads the environment variables, system properties and clocks, and passes them on. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        String systemLanguage = Locale.getDefault().getLanguage();
        // Lanterna changes case in the default locale, which fails in Turkish. Hunch's own text does not use the
        // default locale.
        Locale.setDefault(Locale.ROOT);
        Environment environment = new Environment(
                System.getenv(),
                System.getProperty("user.home"),
                systemLanguage,
                System.getProperty("native.encoding", ""),
                typedEncoding(),
                System.getProperty("os.name").startsWith("Windows"),
                isInteractive(),
                JobControl.outlastingStops(System.in),
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err));
        // SplittableRandom seeds itself from the system's clocks, in a fraction of the time that SecureRandom needs.
        Clocks clocks =
                new Clocks(Clock.system(ZoneId.systemDefault()), System::nanoTime, new SplittableRandom()::nextLong);
        System.exit(new Application(environment, clocks, Games.all()).run(arguments));
    }

    /** Returns whether both standard input and standard output are a terminal. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isInteractive() {
        Console systemConsole = System.console();
        try {
            // Some JDKs from 22 on return a console even in a pipe. Console.isTerminal tells, but JDK 17 lacks it.
            return systemConsole != null
                    && (Runtime.version().feature() < 22
                            || (Boolean) Console.class.getMethod("isTerminal").invoke(systemConsole));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Console.isTerminal", e);
        }
    }

    /** Returns the encoding of console input, from the property that JDK 25 added or else from the console. */
    @SuppressWarnings("SystemConsoleNull")
    private static Optional<String> typedEncoding() {
        return Optional.ofNullable(System.getProperty("stdin.encoding"))
                .or(() -> Optional.ofNullable(System.console())
                        .map(systemConsole -> systemConsole.charset().name()));
    }
}
