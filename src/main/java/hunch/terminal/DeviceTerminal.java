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

/** A Lanterna terminal that writes to a {@link Device}, one whole frame at a time. It reads no input. */
public final class DeviceTerminal extends ANSITerminal {
    /**
     * The escape sequence that starts synchronized output. A terminal that supports it shows a frame only when the
     * frame is complete; other terminals ignore it.
     */
    public static final String FRAME_START = "\033[?2026h";

    public static final String FRAME_END = "\033[?2026l";

    private final Device device;
    private final UnaryOperator<String> glyphs;
    private final ByteArrayOutputStream frame;
    private String lastFrame = "";

    /**
     * Creates a terminal that passes all text through {@code glyphs}, which replaces characters that cannot be shown.
     */
    public DeviceTerminal(Device device, UnaryOperator<String> glyphs) {
        this(device, glyphs, new ByteArrayOutputStream());
    }

    private DeviceTerminal(Device device, UnaryOperator<String> glyphs, ByteArrayOutputStream frame) {
        super(InputStream.nullInputStream(), frame, StandardCharsets.UTF_8);
        this.device = device;
        this.glyphs = glyphs;
        this.frame = frame;
    }

    /**
     * Copies {@code text} to the clipboard of the machine that shows the terminal, if the terminal allows it (OSC 52).
     */
    public void copy(String text) {
        putString("\033]52;c;" + Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8)) + "\007");
        flush();
    }

    /** Returns the device's size. Lanterna's version asks for the cursor position, and stalls if no answer comes. */
    @Override
    protected TerminalSize findTerminalSize() {
        return device.size();
    }

    /** Adds {@code text} to the frame as UTF-8. Lanterna's version writes a NUL after each two-byte character. */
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

    /** Does nothing: the device owns the terminal's modes, so that it can restore them from any thread. */
    @Override
    public void enterPrivateMode() {}

    @Override
    protected KeyDecodingProfile getDefaultKeyDecodingProfile() {
        return List::of;
    }
}
