package hunch.games.dice;

/**
 * A hold as a detail of a hint. The full screen names the keys of its dice; plain mode has no keys, and shows nothing.
 */
public record KeysToPress(Hold hold) {
    @Override
    public String toString() {
        return "";
    }
}
