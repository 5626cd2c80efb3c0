package hunch.plain;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.output.ProxyOutputStream;

/** An output stream that remembers why a write failed, which a {@code PrintWriter} does not tell. */
final class WatchedOutput extends ProxyOutputStream {
    private Optional<String> failure = Optional.empty();

    WatchedOutput(OutputStream out) {
        super(out);
    }

    @Override
    protected void handleIOException(IOException e) throws IOException {
        failure = Optional.of(String.valueOf(e.getMessage()));
        throw e;
    }

    /** Returns why a write failed, if one did. A pipe closed by a reader such as {@code head} does not count. */
    Optional<String> failure() {
        return failure.filter(reason -> !reason.toLowerCase(Locale.ROOT).contains("pipe"));
    }
}
