package hunch.cli;

import hunch.plain.LineConsole;
import hunch.play.PlaySession;
import hunch.play.Request;

/** The services that commands need from the rest of the program. */
public interface CommandHost {
    LineConsole console(GlobalOptions options);

    PlaySession session(GlobalOptions options);

    /** Runs the front end that suits the options and the terminal, until the player leaves. */
    void play(GlobalOptions options, Request request);
}
