package hunch.tui.draw;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringTokenizer;

/** The style of every ink: one column of the table in {@code themes.txt}. */
public final class Theme {
    public static final String MONO = "mono";

    private final Map<Ink, Style> styles = new EnumMap<>(Ink.class);
    private final boolean fullColour;

    /** The theme of this name for a terminal that shows so many colours. */
    public Theme(String name, int colours) {
        boolean mono = colours < 16 || name.equals(MONO);
        this.fullColour = !mono && colours >= 256;
        String column = fullColour ? name : name + "-16";
        InputStream table = Objects.requireNonNull(Theme.class.getResourceAsStream("themes.txt"));
        try (BufferedReader rows = new BufferedReader(new InputStreamReader(table, StandardCharsets.UTF_8))) {
            read(rows, mono ? MONO : column);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void read(BufferedReader rows, String columnName) throws IOException {
        int column = -1;
        for (String row = rows.readLine(); row != null; row = rows.readLine()) {
            if (row.isEmpty() || row.startsWith("#")) {
                continue;
            }
            List<Object> cells = Collections.list(new StringTokenizer(row));
            if (column < 0) {
                column = cells.indexOf(columnName);
            } else {
                styles.put(
                        Ink.valueOf(cells.get(0).toString()),
                        Style.parse(cells.get(column).toString()));
            }
        }
    }

    public Style style(Ink ink) {
        return Objects.requireNonNull(styles.get(ink));
    }

    /** Whether there is a mid-tone on which both black and white marks can be read. */
    public boolean fullColour() {
        return fullColour;
    }
}
