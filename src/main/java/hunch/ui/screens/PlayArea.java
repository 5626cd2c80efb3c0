package hunch.ui.screens;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.core.Message;
import hunch.ui.keys.Bindings;
import java.util.List;
import java.util.Optional;

/** A game's own part of a {@link RoundScreen}: its board and the keys that make a move. It holds the cursor. */
public interface PlayArea {
    /** Builds the screen's body around {@code aside}: the hints or, at the end, the result. That needs 26×7 or more. */
    Component arrange(TerminalSize room, Optional<Component> aside);

    /** Lists the keys that make a move, while the round goes on. */
    void bind(Bindings keys);

    /** The component in which the next key acts. */
    Interactable focus();

    /** Puts a pasted move in place to wait for Enter, or says why not. */
    default Optional<Message> pasted(String text) {
        return Optional.of(Message.of("refuse.paste"));
    }

    /** What to say of a character that no key wanted: what to type instead. */
    default Message stray(String typed) {
        return Message.of("refuse.key", typed);
    }

    /** Words that a player may well type for a move, though only keys work. */
    default List<Message> temptingWords() {
        return List.of();
    }

    /** What the player has pencilled in, to be saved as the round's notes. */
    default String notes() {
        return "";
    }

    /** Lists keys that come before the screen's own once the round is over. */
    default void bindEnding(Bindings keys) {}

    /** Whether the last move is still being shown, so that the result must not give it away yet. */
    default boolean revealing() {
        return false;
    }

    /** Whether time counts here, so that the screen is drawn each second. */
    default boolean timed() {
        return true;
    }
}
