package hunch;

import hunch.cli.Cli;
import hunch.cli.Host;
import hunch.cli.Options;
import hunch.core.Message;
import hunch.plain.Conversation;
import hunch.plain.Lines;
import hunch.plain.PlainMode;
import hunch.play.Request;
import hunch.play.Sitting;
import hunch.play.Sources;
import hunch.store.Setting;
import hunch.store.Store;
import hunch.text.Language;
import hunch.text.Words;
import hunch.tui.FullScreen;
import hunch.tui.draw.Abilities;
import hunch.tui.terminal.Device;
import hunch.tui.terminal.JobControl;
import hunch.tui.terminal.SystemDevice;
import hunch.tui.window.Look;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Builds the parts that a call needs, and chooses the front end. */
final class Application implements Host {
    private final Surroundings surroundings;
    private final Sources sources;
    private final Games games = new Games();
    private @Nullable Store store;

    Application(Surroundings surroundings, Sources sources) {
        this.surroundings = surroundings;
        this.sources = sources;
    }

    /** Returns the exit status. */
    int run(String... arguments) {
        try {
            if (arguments.length > 0) {
                return Cli.run(this, arguments);
            }
            // Loading the parser of arguments would take longer than showing the menu.
            play(Options.NONE, new Request.Menu());
            return Cli.DONE;
        } catch (InvalidPathException e) {
            return fail("error.path", e.getInput());
        } catch (OutOfMemoryError e) {
            return fail("error.memory");
        } catch (RuntimeException e) {
            // The front end has given the terminal back by now, so this stays in sight.
            Throwable cause = e.getCause() == null ? e : e.getCause();
            return fail(
                    "error.crash",
                    cause,
                    Arrays.stream(cause.getStackTrace()).limit(1).toList());
        }
    }

    private int fail(String key, Object... details) {
        lines(Options.NONE).warn(new Words(surroundings.language()).say(key, details));
        return Cli.FAILED;
    }

    private Store store() {
        if (store == null) {
            store = new Store(surroundings.folder(), games.catalog(), sources.calendar());
        }
        return store;
    }

    @Override
    public Sitting sitting(Options options) {
        return new Sitting(games.catalog(), store(), sources, options.seed());
    }

    @Override
    public Conversation conversation(Options options) {
        String chosen = options.settings()
                .getOrDefault(Setting.LANGUAGE, store().settings().get(Setting.LANGUAGE));
        Words words = new Words(Language.of(chosen).orElse(surroundings.language()));
        return new Conversation(lines(options), words, store()::takeNotices);
    }

    /** A pipe always gets UTF-8. Lines reach the Windows console through its code page, which ASCII alone survives. */
    private Lines lines(Options options) {
        boolean limited = surroundings.interactive() && (!surroundings.utf8() || surroundings.windows());
        return new Lines(surroundings.in(), surroundings.out(), surroundings.err(), options.ascii() || limited);
    }

    @Override
    public boolean errorIsTerminal() {
        return SystemDevice.errorIsTerminal();
    }

    @Override
    public void play(Options options, Request request) {
        Sitting sitting = sitting(options);
        // Saves the time of the open round when a signal ends the process.
        Runtime.getRuntime().addShutdownHook(new Thread(sitting::pause));
        if (!options.plain() && surroundings.canDrawScreens() && playFullScreen(options, sitting, request)) {
            return;
        }
        if (surroundings.interactive()) {
            JobControl.aroundStops(sitting::pause);
        }
        new PlainMode(conversation(options), sitting, games.dialogues(), surroundings.language()).run(request);
    }

    /** Returns false when there is no terminal to be had. */
    private boolean playFullScreen(Options options, Sitting sitting, Request request) {
        Supplier<Optional<Device>> opening = FullScreen.startOpening();
        Abilities abilities = Abilities.of(surroundings.environment(), options.ascii() || !surroundings.utf8());
        Look look = new Look(store(), abilities, surroundings.language(), options.settings());
        Optional<Device> device = opening.get();
        device.ifPresent(found -> FullScreen.run(found, look, sitting, games.views(), request));
        // A warning that came up while quitting has had no screen to appear on.
        for (Message notice : device.isPresent() ? store().takeNotices() : List.<Message>of()) {
            lines(options).warn(look.words().say(notice));
        }
        return device.isPresent();
    }
}
