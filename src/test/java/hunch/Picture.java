package hunch;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;
import hunch.ui.Player;
import hunch.ui.Xterm;
import hunch.ui.style.Ink;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** Paints the program's frames into a PNG, two to a row. It needs the font DejaVu Sans Mono. */
final class Picture {
    private static final Font FONT = new Font("DejaVu Sans Mono", Font.PLAIN, 17);
    private static final int CELL_WIDTH = 10;
    private static final int CELL_HEIGHT = 20;
    private static final int BASELINE = 16;
    private static final int MARGIN = 12;
    private static final int GAP = 10;

    /** The blocks that fill a quarter of a cell: top left, top right, bottom left and bottom right. */
    private static final String QUADRANTS = "▘▝▖▗";

    private Picture() {}

    static void write(List<Player> players, Path file) throws IOException {
        ImageIO.write(paint(players, BufferedImage.TYPE_INT_ARGB), "png", file.toFile());
    }

    static BufferedImage paint(List<Player> players, int imageType) {
        TerminalSize size = players.get(0).size();
        int width = size.getColumns() * CELL_WIDTH + 2 * MARGIN + GAP;
        int height = size.getRows() * CELL_HEIGHT + 2 * MARGIN + GAP;
        BufferedImage image = new BufferedImage(
                Math.min(2, players.size()) * width - GAP, (players.size() + 1) / 2 * height - GAP, imageType);
        for (int i = 0; i < players.size(); i++) {
            Graphics2D pen = image.createGraphics();
            pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            // Hinting would squeeze a bold M into an H.
            pen.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
            pen.translate(i % 2 * width + MARGIN, i / 2 * height + MARGIN);
            pen.setColor(
                    colour(players.get(i).appearance().palette().style(Ink.TEXT).getBackground(), Color.BLACK));
            pen.fillRoundRect(-MARGIN, -MARGIN, width - GAP, height - GAP, MARGIN, MARGIN);
            for (int row = 0; row < size.getRows(); row++) {
                for (int column = 0; column < size.getColumns(); column++) {
                    paint(
                            (Graphics2D) pen.create(column * CELL_WIDTH, row * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT),
                            players.get(i),
                            players.get(i).cell(column, row));
                }
            }
        }
        return image;
    }

    private static void paint(Graphics2D pen, Player player, TextCharacter cell) {
        Color ink = colour(cell.getForegroundColor(), Color.LIGHT_GRAY);
        Color paper = colour(cell.getBackgroundColor(), Color.BLACK);
        pen.setColor(cell.isReversed() ? ink : paper);
        pen.fillRect(0, 0, CELL_WIDTH, CELL_HEIGHT);
        pen.setColor(cell.isReversed() ? paper : ink);
        char letter = player.appearance()
                .palette()
                .glyphs()
                .show(cell.getCharacterString())
                .charAt(0);
        // Blocks are drawn to the cell's edges, as terminals draw them.
        if (letter >= '▁' && letter <= '█') {
            int height = CELL_HEIGHT * (letter - '▁' + 1) / 8;
            pen.fillRect(0, CELL_HEIGHT - height, CELL_WIDTH, height);
        } else if (letter == '▌' || letter == '▐') {
            pen.fillRect(letter == '▌' ? 0 : CELL_WIDTH / 2, 0, CELL_WIDTH / 2, CELL_HEIGHT);
        } else if (letter == '▀') {
            pen.fillRect(0, 0, CELL_WIDTH, CELL_HEIGHT / 2);
        } else if (QUADRANTS.indexOf(letter) >= 0) {
            int corner = QUADRANTS.indexOf(letter);
            pen.fillRect(corner % 2 * CELL_WIDTH / 2, corner / 2 * CELL_HEIGHT / 2, CELL_WIDTH / 2, CELL_HEIGHT / 2);
        } else {
            pen.setFont(cell.isBold() ? FONT.deriveFont(Font.BOLD) : FONT);
            pen.drawString(String.valueOf(letter), 0, BASELINE);
        }
    }

    private static Color colour(TextColor colour, Color terminalsOwn) {
        return colour.equals(TextColor.ANSI.DEFAULT) ? terminalsOwn : new Color(Xterm.rgb(Xterm.number(colour)));
    }
}
