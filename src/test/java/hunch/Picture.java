package hunch;

import hunch.tui.Player;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Sheet;
import hunch.tui.draw.Style;
import hunch.tui.draw.Theme;
import hunch.tui.draw.Xterm;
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

    private Picture() {}

    static void write(List<Player> players, Path file) throws IOException {
        int width = 80 * CELL_WIDTH + 2 * MARGIN + GAP;
        int height = 24 * CELL_HEIGHT + 2 * MARGIN + GAP;
        BufferedImage image = new BufferedImage(
                Math.min(2, players.size()) * width - GAP,
                (players.size() + 1) / 2 * height - GAP,
                BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < players.size(); i++) {
            Graphics2D pen = image.createGraphics();
            pen.translate(i % 2 * width + MARGIN, i / 2 * height + MARGIN);
            paint(pen, players.get(i).frame(), players.get(i).look().theme());
        }
        ImageIO.write(image, "png", file.toFile());
    }

    private static void paint(Graphics2D pen, Sheet sheet, Theme theme) {
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setColor(new Color(Xterm.rgb(theme.style(Ink.TEXT).background())));
        pen.fillRoundRect(
                -MARGIN, -MARGIN, 80 * CELL_WIDTH + 2 * MARGIN, 24 * CELL_HEIGHT + 2 * MARGIN, MARGIN, MARGIN);
        for (int row = 0; row < sheet.height(); row++) {
            for (int column = 0; column < sheet.width(); column++) {
                Style style = theme.style(sheet.inkAt(column, row));
                pen.setClip(column * CELL_WIDTH, row * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT);
                pen.setColor(new Color(Xterm.rgb(style.background())));
                pen.fill(pen.getClip());
                pen.setColor(new Color(Xterm.rgb(style.foreground())));
                pen.setFont(style.bold() ? FONT.deriveFont(Font.BOLD) : FONT);
                pen.drawString(
                        String.valueOf(sheet.letterAt(column, row)), column * CELL_WIDTH, row * CELL_HEIGHT + BASELINE);
            }
        }
    }
}
