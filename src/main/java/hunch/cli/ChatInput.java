package hunch.cli;

import hunch.base.Result;
import hunch.play.codes.Chat;
import hunch.store.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;

/** The ways in which {@code compare} and {@code league add} both take a chat. */
final class ChatInput {
    /** Splits an argument into a name and a text, at the last equals sign of its first line. */
    static final Pattern NAMED = Pattern.compile("([^\\r\\n]*)=(.*)", Pattern.DOTALL);

    private ChatInput() {}

    /** Reads a whole chat, or rejects it as soon as it is past the limit. */
    static Result<String> read(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(Chat.MOST_BYTES + 1);
        return bytes.length > Chat.MOST_BYTES ? Chat.tooLarge() : Result.accept(TextFile.decode(bytes));
    }
}
