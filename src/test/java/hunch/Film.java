package hunch;

import hunch.core.Round;
import hunch.ui.Player;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;

/** Films the day's run from the menu to its card, with one review on the way, key by key, as an animated GIF. */
final class Film {
    private static final String GIF_METADATA = "javax_imageio_gif_image_1.0";
    private static final int TYPING_MILLIS = 350;

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final Player player;

    private Film(Player player) {
        this.player = player;
    }

    static void write(World world, Path file) throws IOException {
        Files.deleteIfExists(file);
        Film film = new Film(Player.atMenu(world));
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            film.writer.setOutput(out);
            film.writer.prepareWriteSequence(null);
            film.play(world);
            film.writer.endWriteSequence();
        }
    }

    private void play(World world) throws IOException {
        press("", 1500);
        press("Enter", 1800);
        press("Enter", 600);
        guess("50", "75", "88", "94", "97", "99", "98");
        press("Enter", 600);
        guess("1122", "3456", "1123", "1323");
        press("r", 6000);
        player.press("Esc Enter " + "Space 1 4 5 Space Space ".repeat(5)).rest();
        press("", 2500);
        press("Enter", 1500);
        Round puzzle = world.session().dailies().today(World.game("puzzle"));
        player.waitFor(Duration.ofSeconds(100));
        guess(World.winningMove(puzzle.replay().orElseThrow().state()));
        press("Enter", 6000);
    }

    /** Plays a round to its result. */
    private void guess(String... guesses) throws IOException {
        for (String guess : guesses) {
            press(guess, TYPING_MILLIS);
            press("Enter", 500);
        }
        player.rest();
        press("", 3000);
    }

    private void press(String key, int millis) throws IOException {
        BufferedImage frame = Picture.paint(List.of(player.press(key)), BufferedImage.TYPE_INT_RGB);
        writer.writeToSequence(new IIOImage(frame, null, shownFor(frame, millis)), null);
        player.waitFor(Duration.ofMillis(millis));
    }

    private IIOMetadata shownFor(BufferedImage frame, int millis) throws IOException {
        IIOMetadataNode timing = new IIOMetadataNode("GraphicControlExtension");
        Map.of(
                        "disposalMethod",
                        "none",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "FALSE",
                        "transparentColorIndex",
                        "0",
                        "delayTime",
                        Integer.toString(millis / 10))
                .forEach(timing::setAttribute);
        IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
        Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0").forEach(loop::setAttribute);
        loop.setUserObject(new byte[] {1, 0, 0});
        IIOMetadataNode root = new IIOMetadataNode(GIF_METADATA);
        root.appendChild(timing);
        root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);

        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(frame), null);
        // The default colour table is a general one. Without it, the writer fits one to the frame.
        metadata.setFromTree(GIF_METADATA, root);
        return metadata;
    }
}
