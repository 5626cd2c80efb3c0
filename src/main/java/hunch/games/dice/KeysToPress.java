package hunch.games.dice;

/**
 * A message argument for the keys that select a hinted hold. The full screen lists the keys; plain mode has none, so
 * the text is empty.
 */
public record KeysToPress(Hold hold) {
    @Override
    public String toString() {
        return "";
    }
}
