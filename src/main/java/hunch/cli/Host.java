package hunch.cli;

import hunch.plain.Conversation;
import hunch.play.Request;
import hunch.play.Sitting;

/** What the commands need from the rest of the program. */
public interface Host {
    Conversation conversation(Options options);

    Sitting sitting(Options options);

    /** Runs the front end that suits the options and the terminal, until the player leaves. */
    void play(Options options, Request request);

    boolean errorIsTerminal();
}
