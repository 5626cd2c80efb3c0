package hunch.tui.draw;

/** How an ink looks. A colour is a number of the xterm palette, or {@link #TERMINALS_OWN}. */
public record Style(int foreground, int background, boolean bold, boolean reverse) {
    public static final int TERMINALS_OWN = -1;

    /** Reads a cell of the theme table: {@code 252/233}, {@code -/-}, with a trailing b for bold or r for reverse. */
    static Style parse(String cell) {
        boolean bold = cell.endsWith("b");
        boolean reverse = cell.endsWith("r");
        int slash = cell.indexOf('/');
        String background = cell.substring(slash + 1, cell.length() - (bold || reverse ? 1 : 0));
        return new Style(colour(cell.substring(0, slash)), colour(background), bold, reverse);
    }

    private static int colour(String number) {
        return number.equals("-") ? TERMINALS_OWN : Integer.parseInt(number);
    }
}
