package hunch.wine;

import hunch.Main;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Runs Hunch on the console that it opens itself, but draws into a file, since Wine's console garbles escape codes. */
final class ScreenToFile {
    private ScreenToFile() {}

    /** Takes the file, and then Hunch's arguments. */
    @SuppressWarnings("deprecation")
    public static void main(String[] arguments) throws Exception {
        OutputStream file = Files.newOutputStream(Path.of(arguments[0]));
        Terminal console = openAsHunchDoes();
        TerminalBuilder.setTerminalOverride((Terminal) Proxy.newProxyInstance(
                Terminal.class.getClassLoader(),
                new Class<?>[] {Terminal.class},
                (proxy, method, values) -> method.getName().equals("output") ? file : method.invoke(console, values)));
        Main.main(Arrays.copyOfRange(arguments, 1, arguments.length));
    }

    private static Terminal openAsHunchDoes() throws ReflectiveOperationException {
        Class<?> platform = Class.forName("hunch.terminal.WindowsPlatform");
        Constructor<?> open = platform.getDeclaredConstructor();
        Field terminal = platform.getDeclaredField("terminal");
        open.setAccessible(true);
        terminal.setAccessible(true);
        return (Terminal) terminal.get(open.newInstance());
    }
}
