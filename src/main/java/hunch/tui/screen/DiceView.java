package hunch.tui.screen;

import hunch.core.GameKit;
import hunch.core.Message;
import hunch.games.dice.DiceState;
import hunch.games.dice.DiceVariant;
import hunch.games.dice.Throw;
import hunch.play.ActiveRound;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Line;
import hunch.tui.window.Look;
import hunch.tui.window.Page;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Dice on the shared screens. */
public final class DiceView extends GameView<DiceState> {
    private static final int WIDEST_HOLD = 9;

    private final Map<String, RunningTotal> totals = new HashMap<>();

    public DiceView(GameKit<DiceState> kit) {
        super(kit);
    }

    @Override
    List<Row> rows(String lastVariant) {
        return List.of(row(kit().name(), false, lastVariant), row(Message.of("dice.name.hold"), true, lastVariant));
    }

    private static Row row(Message name, boolean holding, String lastVariant) {
        List<String> variants = new ArrayList<>();
        for (int dice = DiceVariant.MIN_DICE; dice <= DiceVariant.MAX_DICE; dice++) {
            variants.add(new DiceVariant(dice, holding).id());
        }
        return new Row(
                name, variants, new DiceVariant(DiceVariant.of(lastVariant).dice(), holding).id());
    }

    @Override
    Message label(String variant) {
        return Message.of("dice.variant", DiceVariant.of(variant).dice());
    }

    @Override
    void sketch(Canvas canvas, Look look, String variant) {
        Throw example = new Throw(List.of(5, 2, 5));
        for (int place = 0; place < example.faces().size(); place++) {
            DieFace.draw(
                    canvas.from(3 + place * (DieFace.WIDTH + 1), 0),
                    example.faces().get(place),
                    example.scores(place));
        }
    }

    @Override
    Page page(Lobby lobby, ActiveRound<DiceState> play) {
        return play.state().table().holding()
                ? new HoldPage(lobby, kit(), play)
                : new ThrowPage(lobby, kit(), play, totals);
    }

    @Override
    void chooseVariant(Lobby lobby, List<String> among) {
        boolean holding = !among.isEmpty() && DiceVariant.of(among.get(0)).holding();
        int dice = DiceVariant.of(lobby.session().lastVariant(kit().rules())).dice();
        lobby.playFresh(kit().id(), new DiceVariant(dice, holding).id());
    }

    /** The faces alone, where there are any. */
    @Override
    Line brief(Look look, Message move) {
        if (move.details().isEmpty()) {
            return super.brief(look, Message.of(move.key() + ".brief"));
        }
        String faces = move.details().get(0).toString();
        return super.brief(look, Message.verbatim(faces.length() > WIDEST_HOLD ? faces.replace("-", "") : faces));
    }
}
