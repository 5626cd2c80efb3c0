package hunch.plain;

/** The player is gone: they typed {@code quit}, or the input ended. It unwinds whatever prompt was waiting. */
final class PlayerLeftException extends RuntimeException {
    private static final long serialVersionUID = 1;
}
