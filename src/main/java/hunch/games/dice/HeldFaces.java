package hunch.games.dice;

/** The dice of a hold as a detail of a message: "5-5-6" in text, and drawn as dice on a screen. */
public record HeldFaces(Throw dice) {
    @Override
    public String toString() {
        return dice.toString().replace(' ', '-');
    }
}
