package hunch.ui.screens.review;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.core.Message;
import hunch.play.Drill;
import hunch.play.records.HabitFigures;
import hunch.text.HabitWording;
import hunch.ui.Job;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.GameView;
import hunch.ui.screens.ProgressGauge;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.RowList;
import hunch.ui.widgets.TextBlock;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The player's costly habits, each with its advice and its costliest position. Enter plays those positions again. */
public final class TrainScreen extends Screen {
    private static final int MOST_ROWS = 10;

    private final Routes routes;
    private final RowList<Drill> list = new RowList<>(this::paintDrill);
    private final Job<List<Drill>> drills;

    /** It starts on the first habit that is wanted, or else on the costliest. */
    public TrainScreen(Routes routes, Predicate<Drill> wanted) {
        super(routes.navigator());
        this.routes = routes;
        this.drills = workWithProgress(routes.session().training()::drills, found -> {
            list.show(found);
            found.stream().filter(wanted).findFirst().ifPresent(drill -> list.setSelectedIndex(found.indexOf(drill)));
        });
    }

    @Override
    protected Message title() {
        return Message.of("menu.train");
    }

    @Override
    protected Message help() {
        return Message.of("train.help");
    }

    @Override
    protected Component body(TerminalSize room) {
        if (drills.running()) {
            return ProgressGauge.of(this, drills);
        }
        if (list.chosen().isEmpty()) {
            return new Frame(
                    say("train.habits"), new TextBlock(line(Message.of("train.empty"), Ink.TEXT)).inTheMiddle());
        }
        Drill drill = list.chosen().get();
        int rows = Math.min(list.getItemCount(), Math.min(MOST_ROWS, room.getRows() / 3)) + Frame.ROWS;
        return column(
                tall(
                        rows,
                        new Frame(say("train.habits"), list)
                                .corner(say("train.column"))
                                .tight()),
                grow(row(
                        wide(room.getColumns() * 2 / 5, new Frame(say("train.advice"), new TextBlock(advice(drill)))),
                        grow(new Frame(
                                        say("train.position"),
                                        position(routes.view(drill.kit().id()), drill))
                                .tight()))));
    }

    private List<Line> advice(Drill drill) {
        return List.of(
                line(drill.habit().advice(), Ink.STRONG),
                Line.EMPTY,
                line(Message.of("train.record", HabitWording.record(drill.par().measure(), drill.figures())), Ink.TEXT),
                Line.EMPTY,
                line(Message.of("train.positions", drill.figures().moves().size()), Ink.DIM));
    }

    private <S> Component position(GameView<S> view, Drill drill) {
        HabitFigures.CostlyMove move = drill.figures().moves().get(0);
        return view.picture(appearance(), view.kit().replay(move.round()).stateBefore(move.index()));
    }

    private void paintDrill(Pen row, Drill drill, boolean chosen) {
        Line variant = line(drill.kit().title(drill.variant()), Ink.DIM);
        int next = row.text(0, 0, line(drill.habit().title(), chosen ? Ink.STRONG : Ink.TEXT));
        Line count = line(
                        Message.of(
                                "of", drill.figures().rounds(), drill.figures().outOf()),
                        Ink.TEXT)
                .rightAligned(9)
                .plus(" ", Ink.TEXT);
        row.right(0, variant.shortened(row.width() - next - count.width() - 1).plus(count));
    }

    @Override
    protected Optional<Interactable> focus() {
        return list.chosen().map(drill -> list);
    }

    @Override
    protected void bind(Bindings keys) {
        list.chosen().ifPresent(drill -> {
            list.bind(keys, "key.choose");
            keys.on(
                    Shortcut.CONFIRM,
                    "key.train",
                    () -> routes.play(routes.session().training().start(drill)));
        });
    }
}
