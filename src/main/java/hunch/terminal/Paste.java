package hunch.terminal;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import java.util.Optional;

/** Text that was pasted, as one stroke. Past {@link #LONGEST} characters, it is only known to be too long. */
public final class Paste extends KeyStroke {
    static final int LONGEST = 2000;

    private final Optional<String> text;

    Paste(Optional<String> text) {
        super(KeyType.Unknown);
        this.text = text;
    }

    /** Empty when it was too long. */
    public Optional<String> text() {
        return text;
    }
}
