package hunch.games.dice;

/** A message argument for the held dice. Plain text shows it as "5-5-6", and the full screen draws dice. */
public record HeldFaces(Throw dice) {
    @Override
    public String toString() {
        return dice.toString().replace(' ', '-');
    }
}
