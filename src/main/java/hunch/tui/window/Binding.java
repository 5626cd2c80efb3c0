package hunch.tui.window;

import java.util.function.IntConsumer;

/**
 * A key that works now, with what it does and what that is called.
 *
 * @param cap the key's name on screen
 * @param label the key of its description in the language files; empty for a key that needs no mention
 * @param action is given the number that the shortcut yields
 */
public record Binding(Shortcut shortcut, String cap, String label, IntConsumer action) {}
