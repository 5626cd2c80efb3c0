package hunch.games.dice;

import hunch.base.SeededRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** The faces of some dice, from left to right. */
public record Throw(List<Integer> faces) {
    public static final int SIDES = 6;

    private static final int MOST_DICE_SPACED = 6;

    public Throw {
        faces = List.copyOf(faces);
        for (int face : faces) {
            if (face < 1 || face > SIDES) {
                throw new IllegalArgumentException("face " + face);
            }
        }
    }

    static Throw draw(int dice, SeededRandom random) {
        List<Integer> faces = new ArrayList<>();
        while (faces.size() < dice) {
            faces.add(1 + random.below(SIDES));
        }
        return new Throw(faces);
    }

    public int count(int face) {
        return Collections.frequency(faces, face);
    }

    /** Returns whether the die at {@code place}, counted from 0, shows the same face as another die. */
    public boolean scores(int place) {
        return count(faces.get(place)) >= 2;
    }

    public int points() {
        return faces.stream()
                .filter(face -> count(face) >= 2)
                .mapToInt(face -> face)
                .sum();
    }

    /** Formats the faces for a narrow column, leaving out the spaces when there are more than six dice. */
    String compact() {
        return faces.size() > MOST_DICE_SPACED ? toString().replace(" ", "") : toString();
    }

    @Override
    public String toString() {
        return faces.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }
}
