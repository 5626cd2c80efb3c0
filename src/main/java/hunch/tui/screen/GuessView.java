package hunch.tui.screen;

import hunch.core.GameKit;
import hunch.core.Message;
import hunch.games.guess.Difficulty;
import hunch.games.guess.GuessState;
import hunch.play.ActiveRound;
import hunch.tui.draw.Canvas;
import hunch.tui.window.Look;
import hunch.tui.window.Page;
import java.util.List;
import java.util.stream.Stream;

/** Number Guessing on the shared screens. */
public final class GuessView extends GameView<GuessState> {
    public GuessView(GameKit<GuessState> kit) {
        super(kit);
    }

    @Override
    List<Row> rows(String lastVariant) {
        return List.of(new Row(kit().name(), kit().rules().variants(), lastVariant));
    }

    @Override
    void sketch(Canvas canvas, Look look, String variant) {
        RangeBar.draw(canvas.rows(1, 2), 26, 49);
        int chances = Difficulty.of(variant).chances();
        canvas.centred(4, GuessPage.chances(chances, chances));
    }

    @Override
    Page page(Lobby lobby, ActiveRound<GuessState> play) {
        return new GuessPage(lobby, kit(), play);
    }

    @Override
    void chooseVariant(Lobby lobby, List<String> among) {
        List<ChoicePage.Option> options = kit().rules().variants().stream()
                .map(variant -> new ChoicePage.Option(
                        Message.of(
                                "guess.option",
                                label(variant),
                                Difficulty.of(variant).chances()),
                        () -> lobby.playFresh(kit().id(), variant)))
                .toList();
        List<Message> welcome = Stream.of("guess.welcome", "guess.thinking", "guess.how", "guess.select")
                .map(Message::of)
                .toList();
        lobby.desk().open(new ChoicePage(lobby.desk(), kit().name(), welcome, options));
    }
}
