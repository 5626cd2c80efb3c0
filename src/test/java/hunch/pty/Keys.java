package hunch.pty;

/** What a terminal sends for the keys that type nothing. */
public final class Keys {
    public static final String ENTER = "\r";
    public static final String ESC = "\033";
    public static final String UP = "\033[A";
    public static final String DOWN = "\033[B";
    public static final String RIGHT = "\033[C";
    public static final String LEFT = "\033[D";
    public static final String F3 = "\033OR";
    public static final String CTRL_C = "\003";
    public static final String CTRL_S = "\023";
    public static final String CTRL_Z = "\032";
    public static final String CTRL_BACKSLASH = "\034";

    private Keys() {}
}
