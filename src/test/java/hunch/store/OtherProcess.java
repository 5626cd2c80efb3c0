package hunch.store;

import hunch.core.Round;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Another process that plays in the same folder. It prints the number of each round once that is recorded. */
final class OtherProcess {
    private OtherProcess() {}

    static Process start(TestHome home, int first, int rounds) throws IOException {
        return java(OtherProcess.class, List.of(), home.root(), first, rounds);
    }

    static Process java(Class<?> main, List<String> options, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx64m"));
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    /** Each is a little faster than the one before, so that every round rewrites the scores. */
    static Round round(int number) {
        return Rounds.taking(1_000_000 - number, Rounds.won(number, 3));
    }

    public static void main(String[] arguments) throws IOException {
        Store store = new TestHome(Path.of(arguments[0])).open();
        int first = Integer.parseInt(arguments[1]);
        // A round in a folder of its own loads the classes, so that the copies then meet over files and nothing else.
        Store alone = new TestHome(Path.of(arguments[0] + "-" + first)).open();
        alone.saves().save(Rounds.begun(1));
        alone.state().rememberVariant(Rounds.variant("dice", "3"));
        alone.record(round(1));
        System.out.println("ready");
        System.in.read();
        for (int number = first; number < first + Integer.parseInt(arguments[2]); number++) {
            store.saves().latest();
            store.saves().save(Rounds.missed(Rounds.begun(number), 1));
            store.state().rememberVariant(Rounds.variant("dice", Integer.toString(3 + number % 8)));
            store.record(round(number));
            System.out.println(number);
        }
        store.record(Rounds.givenUp(Rounds.daily(-first, "guess", Rounds.TODAY)));
        store.record(round(0));
        store.takeNotices().forEach(System.out::println);
    }
}
