package hunch.games.dice;

import hunch.core.Message;
import hunch.core.Narrator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Describes Dice's tables, holds and throws. */
public final class DiceNarrator implements Narrator<DiceState> {
    static Message describe(Hold hold, Throw showing) {
        if (hold.equals(Hold.all(showing.faces().size()))) {
            return Message.of("dice.move.all");
        }
        return hold.equals(Hold.NONE)
                ? Message.of("dice.move.none")
                : Message.of("dice.move.hold", new HeldFaces(hold.from(showing)));
    }

    @Override
    public Message variant(String id) {
        DiceVariant variant = DiceVariant.of(id);
        return Message.of(variant.holding() ? "dice.variant.hold" : "dice.variant", variant.dice());
    }

    @Override
    public Message rules(String variant) {
        return Message.of(DiceVariant.of(variant).holding() ? "dice.rules.hold" : "dice.rules");
    }

    @Override
    public Message progress(DiceState state) {
        return Message.of("progress.turn", state.scored().size() + 1);
    }

    @Override
    public Message move(DiceState before, String move) {
        return Hold.ofMove(move, before.variant().dice())
                .map(hold -> describe(hold, before.showing().orElseThrow()))
                .orElse(Message.of("dice.move.throw"));
    }

    @Override
    public Message answer(DiceState after) {
        Throw showing = after.showing().orElseThrow();
        String faces = showing.compact();
        return Message.verbatim(after.choosing() ? faces : faces + " = " + showing.points());
    }

    @Override
    public Message result(DiceState state) {
        return Message.of("dice.result", state.points());
    }

    @Override
    public Optional<DrawTally<DiceState>> drawTally() {
        return Optional.of(new DrawTally<>(
                "faceShares",
                state -> IntStream.rangeClosed(1, Throw.SIDES)
                        .mapToObj(new Throw(state.fallen())::count)
                        .toList()));
    }

    @Override
    public List<String> pattern(DiceState state) {
        return List.of(state.scored().stream()
                .map(turn -> Integer.toString(turn.points()))
                .collect(Collectors.joining(" + ")));
    }
}
