package hunch.terminal;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyDecodingProfile;
import com.googlecode.lanterna.terminal.ansi.ANSITerminal;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.function.UnaryOperator;

/** Lanterna's terminal over a {@link Device}. It only writes, and sends each frame in one piece. */
public final class DeviceTerminal extends ANSITerminal {
    /** Synchronized output: a terminal that knows it shows a frame only when it is whole, and others ignore it. */
    public static final String FRAME_START = "\033[?2026h";

    public static final String FRAME_END = "\033[?2026l";

    private final Device device;
    private final UnaryOperator<String> glyphs;
    private final ByteArrayOutputStream frame;
    private String lastFrame = "";

    /** All text passes through {@code glyphs}, which puts in stand-ins for what the terminal cannot show. */
    public DeviceTerminal(Device device, UnaryOperator<String> glyphs) {
        this(device, glyphs, new ByteArrayOutputStream());
    }

    private DeviceTerminal(Device device, UnaryOperator<String> glyphs, ByteArrayOutputStream frame) {
        super(InputStream.nullInputStream(), frame, StandardCharsets.UTF_8);
        this.device = device;
        this.glyphs = glyphs;
        this.frame = frame;
    }

    /** Puts text on the clipboard of the machine that shows the terminal, where that allows it (OSC 52). */
    public void copy(String text) {
        putString("\033]52;c;" + Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8)) + "\007");
        flush();
    }

    /** Lanterna would ask for the cursor's position, and stall when no answer comes. */
    @Override
    protected TerminalSize findTerminalSize() {
        return device.size();
    }

    /** Lanterna's own would write a NUL after each letter of two bytes. */
    @Override
    public void putString(String text) {
        frame.writeBytes(glyphs.apply(text).getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void flush() {
        String text = frame.toString(StandardCharsets.UTF_8);
        frame.reset();
        // Lanterna places the cursor again after every frame, even after one in which nothing changed.
        boolean onlyCursorAgain = text.matches("(\033\\[[?0-9;]*[Hhl]){1,2}") && lastFrame.endsWith(text);
        if (!text.isEmpty() && !onlyCursorAgain) {
            device.write((FRAME_START + text + FRAME_END).getBytes(StandardCharsets.UTF_8));
            lastFrame = text;
        }
    }

    /** The device owns the terminal's modes, so that it can restore them from any thread. */
    @Override
    public void enterPrivateMode() {}

    @Override
    protected KeyDecodingProfile getDefaultKeyDecodingProfile() {
        return List::of;
    }
}
