package hunch.tui.screen;

import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.Round;
import hunch.play.ActiveRound;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Line;
import hunch.tui.window.Look;
import hunch.tui.window.Page;
import java.util.List;

/** How one game appears on the screens that all games share, and the way to its own. */
public abstract class GameView<S> {
    /** In a menu row's list of variants, the place where the player designs one. */
    static final String CUSTOM = "custom";

    /** A row of the menu: a name, and the variants that the arrows go through. */
    record Row(Message name, List<String> variants, String first) {}

    private final GameKit<S> kit;

    GameView(GameKit<S> kit) {
        this.kit = kit;
    }

    final GameKit<S> kit() {
        return kit;
    }

    /** The game's rows in the menu, each starting from the variant that was played last where it can. */
    abstract List<Row> rows(String lastVariant);

    /** A variant's name in a menu row, where space is short. */
    Message label(String variant) {
        return kit.narrator().variant(variant);
    }

    /** Draws a taste of the game for the menu, in five rows. */
    abstract void sketch(Canvas canvas, Look look, String variant);

    abstract Page page(Lobby lobby, ActiveRound<S> play);

    /** Opens the game for a command that names no variant, or for {@link #CUSTOM}. */
    void chooseVariant(Lobby lobby, List<String> among) {
        lobby.playFresh(kit.id(), kit.rules().defaultVariant());
    }

    /** A move in a narrow column of a table. */
    Line brief(Look look, Message move) {
        return Line.of(look.words().say(move), Ink.STRONG);
    }

    /** An answer in a narrow column of a table. */
    Line briefAnswer(Look look, String variant, Message answer) {
        return Line.of(look.words().say(answer), Ink.TEXT);
    }

    /** What to think of when the computer guesses. */
    Message breakerRules(String variant) {
        return Message.of(kit.id() + ".breaker.rules");
    }

    /** Draws the panel that explains the computer's guesses and the answers to them. */
    void breakerLegend(Canvas area, Look look, String variant) {
        area.panel(look.words().say("help.rules"))
                .paragraph(0, look.words().say(kit.id() + ".breaker.legend"), Ink.TEXT);
    }

    final Page open(Lobby lobby, Round round) {
        return page(lobby, lobby.session().open(kit, round));
    }
}
