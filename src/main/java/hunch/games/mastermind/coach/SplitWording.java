package hunch.games.mastermind.coach;

import hunch.base.Message;
import hunch.coach.Split;
import java.util.Optional;

/** Explains a guess by how it divides the codes that fit. */
final class SplitWording {
    private SplitWording() {}

    /** Names the first way in which the better guess does better, the easiest to picture first. */
    static Optional<Message> compare(GuessPair pair) {
        Split own = pair.split();
        Split better = pair.betterSplit();
        if (own.mostLeft() > better.mostLeft()) {
            return Optional.of(worstCase(pair));
        }
        if (own.mostLeft() == better.mostLeft()
                && own.groups().size() < better.groups().size()) {
            return Optional.of(Message.of(
                    "why.split.groups", own.groups().size(), better.groups().size()));
        }
        return Optional.empty();
    }

    /** Compares the most codes that an answer to each guess could leave. */
    static Message worstCase(GuessPair pair) {
        int most = pair.betterSplit().mostLeft();
        return most <= 1
                ? Message.of("why.split.apart", pair.split().mostLeft())
                : Message.of("why.split.worst", pair.split().mostLeft(), most);
    }

    static Message merit(Split split, int guessesLeft) {
        if (split.secrets() == 1) {
            return Message.of("why.code.only");
        }
        if (guessesLeft == 1) {
            return Message.of("why.last-chance", split.secrets());
        }
        return split.mostLeft() == 1
                ? Message.of("why.merit.apart")
                : Message.of("why.merit.groups", split.mostLeft(), split.secrets());
    }
}
