package hunch.ui;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.gui2.Component;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Frame;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads the text of single components from the screen as it was last drawn. */
record ScreenText(Player player) {

    String of(Component part) {
        return of(part, cell -> true);
    }

    /** Lists the words in a frame, with those of its title. A picture's digits are no words. */
    List<String> wordsIn(Frame frame) {
        List<TextColor> paper = Stream.of(Ink.TEXT, Ink.BUTTON)
                .map(ink -> player.appearance().palette().style(ink).getBackground())
                .toList();
        String text = frame.title() + " " + of(frame.getComponent(), cell -> paper.contains(cell.getBackgroundColor()));
        return Stream.of(text.split(" ", -1))
                .filter(word -> word.matches(".*[\\p{L}\\d].*"))
                .toList();
    }

    private String of(Component part, Predicate<TextCharacter> wanted) {
        TerminalPosition corner = part.getGlobalPosition();
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < part.getSize().getRows(); row++) {
            for (int column = 0; column < part.getSize().getColumns(); column++) {
                TextCharacter cell = player.cell(corner.getColumn() + column, corner.getRow() + row);
                text.append(wanted.test(cell) ? cell.getCharacterString() : " ");
            }
            text.append(' ');
        }
        return text.toString().replaceAll("[ │▲▼]+", " ");
    }
}
