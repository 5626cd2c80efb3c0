package hunch.coach;

import hunch.base.Message;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The possible secrets, grouped by the answer that each would give to one move. The largest group comes first. */
public record Split(List<Group> groups) {
    /** The split in a game without a secret. */
    public static final Split NONE = new Split(List.of());

    /** The secrets that give one answer. */
    public record Group(Message answer, int size, boolean wins) {}

    public Split {
        groups = groups.stream()
                .filter(group -> group.size() > 0)
                .sorted(Comparator.comparingInt(Group::size).reversed().thenComparing(Group::wins))
                .toList();
    }

    public List<Integer> sizes() {
        return groups.stream().map(Group::size).toList();
    }

    public int secrets() {
        return groups.stream().mapToInt(Group::size).sum();
    }

    public boolean canWin() {
        return groups.stream().anyMatch(Group::wins);
    }

    /** Returns whether the move can get only one answer, and that answer does not win. */
    public boolean teachesNothing() {
        return groups.size() == 1 && !canWin();
    }

    /** Returns the number of secrets that remain possible after the worst answer, or 0 if the move must win. */
    public int mostLeft() {
        return nonWinningSizes().max().orElse(0);
    }

    private IntStream nonWinningSizes() {
        return groups.stream().filter(group -> !group.wins()).mapToInt(Group::size);
    }
}
