package hunch.games.mastermind.solver;

/** A lower bound ("floor") on a subset's cost. The search raises it until it is the exact cost. */
final class Bound {
    int floor;
    boolean exact;

    private Bound(int floor, boolean exact) {
        this.floor = floor;
        this.exact = exact;
    }

    static Bound exactly(int cost) {
        return new Bound(cost, true);
    }

    static Bound atLeast(int floor) {
        return new Bound(floor, false);
    }
}
