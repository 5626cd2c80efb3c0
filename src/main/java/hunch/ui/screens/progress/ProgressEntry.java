package hunch.ui.screens.progress;

import hunch.base.Message;
import hunch.core.Bests;
import hunch.core.Catalog;
import hunch.core.Round;
import hunch.play.progress.VariantFigures;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** One entry in the list of Progress, named as the player chose it: a variant, a level, or the dailies of one board. */
record ProgressEntry(VariantFigures figures, OptionalInt level, Bests bests) {
    /** Puts the levels first, from the lowest, and keeps the order of the other entries. */
    static final Comparator<ProgressEntry> BY_LEVEL =
            Comparator.comparingInt(entry -> entry.level().orElse(Integer.MAX_VALUE));

    /** Returns one entry for the variant or, where its rounds have levels, one for each level with its own bests. */
    static List<ProgressEntry> of(Catalog catalog, VariantFigures figures, Bests bests) {
        if (figures.rounds().stream().allMatch(round -> round.level().isEmpty())) {
            return List.of(new ProgressEntry(figures, OptionalInt.empty(), bests));
        }
        return figures.rounds().stream().collect(Collectors.groupingBy(Round::level)).entrySet().stream()
                .map(rounds -> new ProgressEntry(
                        new VariantFigures(figures.game(), figures.variant(), rounds.getValue()),
                        rounds.getKey(),
                        new Bests(catalog, Bests.candidates(rounds.getValue()))))
                .toList();
    }

    /** Returns the entry's name in the list, such as "Level 3", "Daily 4×5" or the variant's short title. */
    Message shortTitle() {
        if (level.isPresent()) {
            return Message.of("level.name", level.getAsInt());
        }
        Message board = figures.variant().shortTitle();
        return isOfDailies() ? Message.of("progress.dailies", board) : board;
    }

    Message fullTitle() {
        return level.isPresent() || isOfDailies()
                ? Message.of("title", figures.game().name(), shortTitle())
                : figures.variant().fullTitle();
    }

    private boolean isOfDailies() {
        return figures.game().levels().isPresent()
                && figures.played() > 0
                && figures.rounds().stream().allMatch(round -> round.kind() == Round.Kind.DAILY);
    }

    /** Returns whether {@code other} has the same variant and level, whatever its rounds. */
    boolean isLike(ProgressEntry other) {
        return figures.variant().equals(other.figures.variant()) && level.equals(other.level);
    }
}
