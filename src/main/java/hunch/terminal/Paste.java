package hunch.terminal;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import java.util.Optional;

/** Pasted text, delivered as one key stroke. The text of a paste over {@link #LONGEST} characters is dropped. */
public final class Paste extends KeyStroke {
    /** The longest paste that any screen takes, which is a whole chat. */
    static final int LONGEST = 16 << 20;

    private final Optional<String> text;

    Paste(Optional<String> text) {
        super(KeyType.Unknown);
        this.text = text;
    }

    /** Returns the pasted text, or empty if it was too long. */
    public Optional<String> text() {
        return text;
    }
}
