package hunch;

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

/** Films a round of Mastermind and its review, key by key, as an animated GIF. */
final class Film {
    private static final String GIF_METADATA = "javax_imageio_gif_image_1.0";
    private static final int KEY_MILLIS = 170;

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final Player player;

    private Film(Player player) {
        this.player = player;
    }

    static void write(World world, Path file) throws IOException {
        Files.deleteIfExists(file);
        Film film = new Film(Player.at(world, "mastermind", "classic", World.CODE_3632));
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            film.writer.setOutput(out);
            film.writer.prepareWriteSequence(null);
            film.play();
            film.writer.endWriteSequence();
        }
    }

    private void play() throws IOException {
        for (String guess : List.of("1122", "1344", "1556", "3623", "3632")) {
            for (char peg : guess.toCharArray()) {
                press(String.valueOf(peg), KEY_MILLIS);
            }
            press("Enter", 700);
        }
        player.rest();
        press("", 2200);
        press("r", 6000);
        press("Right", 3000);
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
