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

/** The entry point, and the only place that looks at the process's surroundings. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        String systemLanguage = Locale.getDefault().getLanguage();
        // Lanterna changes the case of letters in the default locale, which fails in Turkish. Hunch words its own text.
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

    /** Whether both standard input and standard output are a terminal. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isInteractive() {
        Console systemConsole = System.console();
        try {
            // Some JDKs from 22 on have a console in a pipe too, and say so through a method that 17 lacks.
            return systemConsole != null
                    && (Runtime.version().feature() < 22
                            || (Boolean) Console.class.getMethod("isTerminal").invoke(systemConsole));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Console.isTerminal", e);
        }
    }

    /** The encoding of what is typed at a console. JDK 25 has a property for it; before that, the console knows it. */
    @SuppressWarnings("SystemConsoleNull")
    private static Optional<String> typedEncoding() {
        return Optional.ofNullable(System.getProperty("stdin.encoding"))
                .or(() -> Optional.ofNullable(System.console())
                        .map(systemConsole -> systemConsole.charset().name()));
    }
}
