package hunch.tui.draw;

import hunch.text.Letters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One frame: a character and an ink for each cell, and what a click on it does. */
public final class Sheet {
    private final int width;
    private final int height;
    private final char[] letters;
    private final Ink[] inks;
    private final @Nullable Runnable[] clicks;
    private final boolean ascii;
    private final List<String> cut = new ArrayList<>();

    public Sheet(int width, int height, boolean ascii) {
        this.width = width;
        this.height = height;
        this.ascii = ascii;
        this.letters = new char[width * height];
        this.inks = new Ink[width * height];
        this.clicks = new Runnable[width * height];
        Arrays.fill(letters, ' ');
        Arrays.fill(inks, Ink.TEXT);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Canvas canvas() {
        return new Canvas(this, 0, 0, width, height);
    }

    public char letterAt(int column, int row) {
        return letters[row * width + column];
    }

    public Ink inkAt(int column, int row) {
        return inks[row * width + column];
    }

    public Optional<Runnable> clickAt(int column, int row) {
        return holds(column, row) ? Optional.ofNullable(clicks[row * width + column]) : Optional.empty();
    }

    /** The texts that did not fit where they were drawn. */
    public List<String> cutTexts() {
        return cut;
    }

    void put(int column, int row, char letter, Ink ink) {
        if (holds(column, row)) {
            letters[row * width + column] = ascii ? Letters.ascii(letter) : narrow(letter);
            inks[row * width + column] = ink;
        }
    }

    void onClick(int column, int row, @Nullable Runnable action) {
        if (holds(column, row)) {
            clicks[row * width + column] = action;
        }
    }

    private boolean holds(int column, int row) {
        return column >= 0 && column < width && row >= 0 && row < height;
    }

    /** A wide, combining or control character would break the grid. Only text from outside can hold one. */
    private static char narrow(char letter) {
        boolean latin = (letter >= ' ' && letter < 0x7F) || (letter >= 0xAE && letter < 0x300);
        boolean greekOrCyrillic = letter >= 0x370 && letter < 0x483;
        boolean punctuation = letter >= 0x2010 && letter <= 0x2026;
        boolean drawing = (letter >= 0x2190 && letter < 0x2300) || (letter >= 0x2500 && letter < 0x25FD);
        return latin || greekOrCyrillic || punctuation || drawing || "★✓".indexOf(letter) >= 0 ? letter : '?';
    }
}
