package hunch.games.guess;

import java.util.List;

/** The counts of the possible numbers that are below, equal to and above a guess. {@code hit} is 0 or 1. */
record Cut(int guess, int below, int hit, int above) {
    static Cut of(GuessState state, String move) {
        List<Integer> possible = state.possible();
        int guess = GuessState.number(move).orElseThrow();
        int below = (int) possible.stream().filter(number -> number < guess).count();
        int hit = possible.contains(guess) ? 1 : 0;
        return new Cut(guess, below, hit, possible.size() - below - hit);
    }

    int all() {
        return below + hit + above;
    }

    int larger() {
        return Math.max(below, above);
    }
}
