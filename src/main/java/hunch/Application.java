package hunch;

import hunch.base.Message;
import hunch.cli.Cli;
import hunch.cli.CommandHost;
import hunch.cli.GlobalOptions;
import hunch.core.Setting;
import hunch.plain.LineConsole;
import hunch.plain.StandardStreams;
import hunch.plain.StandardStreams.Charsets;
import hunch.plain.start.PlainMode;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.play.Request;
import hunch.play.round.Clocks;
import hunch.play.settings.ActiveSettings;
import hunch.store.Store;
import hunch.terminal.Device;
import hunch.terminal.JobControl;
import hunch.terminal.SystemDevice;
import hunch.terminal.WindowsConsole;
import hunch.text.Language;
import hunch.text.Translator;
import hunch.ui.screens.start.FullScreen;
import hunch.ui.style.Appearance;
import hunch.ui.style.TerminalCapabilities;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Builds the services that a command needs, and chooses the front end. */
final class Application implements CommandHost {
    private final Environment environment;
    private final Clocks clocks;
    private final Games games;
    private @Nullable Store store;
    private @Nullable PlaySession session;
    private @Nullable StandardStreams streams;
    private volatile Optional<Device> device = Optional.empty();

    Application(Environment environment, Clocks clocks, Games games) {
        this.environment = environment;
        this.games = games;
        this.clocks = clocks;
    }

    /** Runs the command line and returns the exit status. */
    int run(String... arguments) {
        try {
            int status = dispatch(arguments);
            Optional<String> lost = Optional.ofNullable(streams).flatMap(StandardStreams::writeFailure);
            return status == Cli.DONE && lost.isPresent() ? fail("error.output", lost.get()) : status;
        } catch (InvalidPathException e) {
            return fail("error.path", e.getInput());
        } catch (RuntimeException | Error e) {
            // The front end has restored the terminal by now, so the error message stays visible.
            Throwable cause = e.getCause() == null ? e : e.getCause();
            return cause instanceof OutOfMemoryError
                    ? fail("error.memory")
                    : fail(
                            "error.crash",
                            cause,
                            Arrays.stream(cause.getStackTrace()).limit(1).toList());
        }
    }

    private int dispatch(String... arguments) {
        if (arguments.length > 0) {
            return Cli.run(this, games.grammar(), arguments);
        }
        // Loading the parser of arguments would take longer than showing the menu.
        play(GlobalOptions.NONE, new Destination.ShowMenu());
        return Cli.DONE;
    }

    private int fail(String key, Object... details) {
        streams(GlobalOptions.NONE).warn(Translator.of(environment.language()).say(key, details));
        return Cli.FAILED;
    }

    private Store store() {
        if (store == null) {
            store = new Store(environment.folder(), games.catalog(), clocks.calendar());
        }
        return store;
    }

    @Override
    public PlaySession session(GlobalOptions options) {
        if (session == null) {
            session = new PlaySession(games.catalog(), store(), clocks, options.seed(), options.settings());
        }
        return session;
    }

    @Override
    public LineConsole console(GlobalOptions options) {
        Translator words = Translator.of(Language.of(chosenLanguage(options)).orElse(environment.language()));
        return new LineConsole(
                streams(options),
                words,
                () -> store == null ? List.of() : store.takeNotices(),
                SystemDevice::errorIsTerminal);
    }

    private String chosenLanguage(GlobalOptions options) {
        try {
            return new ActiveSettings(store(), options.settings()).get(Setting.LANGUAGE);
        } catch (InvalidPathException unnameableFolder) {
            // A command that needs no files still works. A command that needs them gets this exception again.
            return options.settings().getOrDefault(Setting.LANGUAGE, "");
        }
    }

    /** Returns the standard streams. A pipe always gets UTF-8, and the Windows console gets its own code page. */
    private StandardStreams streams(GlobalOptions options) {
        boolean limited = environment.interactive() && !environment.utf8();
        if (streams == null) {
            Charsets charsets = environment.windows()
                    ? new Charsets(
                            WindowsConsole.inputCharset(environment.typedEncoding()),
                            WindowsConsole.outputCharset(1),
                            WindowsConsole.outputCharset(2))
                    : Charsets.UTF_8;
            streams = new StandardStreams(
                    environment.in(), environment.out(), environment.err(), charsets, options.ascii() || limited);
            if (environment.interactive()) {
                Optional.ofNullable(System.console()).ifPresent(streams::attach);
            }
        }
        return streams;
    }

    @Override
    public void play(GlobalOptions options, Request request) {
        PlaySession session = session(options);
        Runnable leave = () -> leave(options, session);
        // A signal ends the JVM without unwinding this thread.
        Runtime.getRuntime().addShutdownHook(new Thread(leave));
        try {
            if (options.plain() || !environment.canDrawScreens() || !playFullScreen(options, session, request)) {
                playPlain(options, session, request);
            }
        } finally {
            leave.run();
        }
    }

    private void playPlain(GlobalOptions options, PlaySession session, Request request) {
        // The history is read first, so that a round which is already finished is never offered for continuing.
        store().history().load();
        if (environment.interactive()) {
            JobControl.aroundStops(session.rounds()::pause);
        }
        new PlainMode(console(options), session, games.allPrompts(), environment.language()).run(request);
    }

    /** Runs the full-screen front end. Returns false if the terminal cannot be opened. */
    private boolean playFullScreen(GlobalOptions options, PlaySession session, Request request) {
        Supplier<Optional<Device>> pendingDevice = FullScreen.startOpening();
        TerminalCapabilities terminal =
                TerminalCapabilities.of(environment.variables(), options.ascii() || !environment.utf8());
        Appearance appearance = new Appearance(terminal, environment.language(), session.settings());
        device = pendingDevice.get();
        device.flatMap(found -> FullScreen.run(found, appearance, session, games.views(), request))
                .ifPresent(firstTyped -> {
                    streams(options).startInputWith(firstTyped);
                    playPlain(options, session, new Destination.ShowMenu());
                });
        return device.isPresent();
    }

    /**
     * Saves everything that is unsaved, and reports any storage problems. Runs on every exit from play, and may run
     * twice because it is also the shutdown hook.
     */
    private synchronized void leave(GlobalOptions options, PlaySession session) {
        session.rounds().pause();
        session.store().flush();
        // A message on the full screen would vanish with it.
        device.ifPresent(Device::close);
        for (Message notice : session.store().takeNotices()) {
            Language language =
                    Language.of(session.settings().get(Setting.LANGUAGE)).orElse(environment.language());
            streams(options).warn(Translator.of(language).say(notice));
        }
    }
}
