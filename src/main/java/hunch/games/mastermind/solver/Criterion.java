package hunch.games.mastermind.solver;

/** Judges a guess by the sizes of its parts alone. Evening out the parts, or adding one, never makes it worse. */
interface Criterion {
    /** Lower is better. */
    long penalty(int[] sizes);

    /** The best that a guess with at most so many parts could do. */
    default long leastPenalty(int codes, int parts) {
        int[] even = new int[parts];
        for (int part = 0; part < parts; part++) {
            even[part] = (codes + part) / parts;
        }
        return penalty(even);
    }

    static long largestPart(int[] sizes) {
        int largest = 0;
        for (int size : sizes) {
            largest = Math.max(largest, size);
        }
        return largest;
    }

    static long fewParts(int[] sizes) {
        int parts = 0;
        for (int size : sizes) {
            parts += Math.min(size, 1);
        }
        return -parts;
    }
}
