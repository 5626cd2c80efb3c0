package hunch.games.mastermind.solver;

/** What is known so far of a subset's cost: a floor that rises as the search goes on, until it is the cost itself. */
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
