package hunch.tui.screen;

import hunch.core.Codebreaker;
import hunch.core.Message;
import hunch.core.Result;
import hunch.play.CodebreakerRound;
import hunch.text.RoundWording;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Line;
import hunch.tui.draw.Selection;
import hunch.tui.window.Bindings;
import hunch.tui.window.Desk;
import hunch.tui.window.Job;
import hunch.tui.window.Page;
import hunch.tui.window.Shortcut;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;

/** The computer guesses, and the player answers. Contradicting answers can be corrected, or checked against the secret. */
final class BreakerPage extends Page {
    private static final int TOP_ROWS = 11;
    private static final int LIST_WIDTH = 54;
    private static final int LONGEST_SECRET = 6;

    private final GameView<?> view;
    private final String variant;
    private final AnswerPad pad;
    private final Selection selection = new Selection();
    /** Answers typed while the computer was still thinking of the guess that they belong to. */
    private final Queue<String> answersAhead = new ArrayDeque<>();

    private CodebreakerRound breaking;
    private Job<Situation> job;
    private OptionalInt correcting = OptionalInt.empty();
    private String secret = "";
    private List<Message> remarks = List.of();

    /** How many secrets fit the answers, and the next guess if the round goes on. */
    private record Situation(int possible, Optional<String> guess) {}

    BreakerPage(Desk desk, GameView<?> view, String variant) {
        super(desk);
        this.view = view;
        this.variant = variant;
        this.breaking = CodebreakerRound.start(view.kit(), variant);
        this.pad = new AnswerPad(breaking.breaker().answers());
        this.job = think(breaking);
    }

    private Job<Situation> think(CodebreakerRound asked) {
        return work(() -> {
            CodebreakerRound.State state = asked.state();
            return state instanceof CodebreakerRound.Asking asking
                    ? new Situation(asking.possible(), Optional.of(asking.guess()))
                    : new Situation(state instanceof CodebreakerRound.Found ? 1 : 0, Optional.empty());
        });
    }

    private void goOn(CodebreakerRound next) {
        job.cancel();
        breaking = next;
        job = think(next);
        correcting = OptionalInt.empty();
        secret = "";
        remarks = List.of();
        selection.choose(Math.max(0, next.exchanges().size() - 1));
    }

    /** The guess that waits for an answer: the new one, or an earlier one that is being corrected. */
    private Optional<String> asking() {
        return correcting.isPresent()
                ? Optional.of(breaking.exchanges().get(correcting.getAsInt()).guess())
                : job.value().flatMap(Situation::guess);
    }

    private boolean contradicted() {
        return job.value().filter(situation -> situation.possible() == 0).isPresent();
    }

    @Override
    protected Message title() {
        return Message.of("title", Message.of("menu.breaker"), view.kit().name());
    }

    @Override
    protected Optional<Message> help() {
        return Optional.of(Message.of("breaker.help", view.breakerRules(variant)));
    }

    @Override
    protected void draw(Canvas body) {
        takeAnswer();
        drawExchanges(body.area(0, 0, LIST_WIDTH, TOP_ROWS));
        view.breakerLegend(body.area(LIST_WIDTH, 0, WIDTH, TOP_ROWS), desk.look(), variant);
        Canvas lower = body.from(0, TOP_ROWS);
        Optional<String> guess = asking();
        if (guess.isPresent()) {
            drawQuestion(lower, guess.get());
        } else if (contradicted()) {
            drawContradiction(lower.panel(say("breaker.panel.contradiction"), Ink.WARN, Ink.WARN));
        } else if (job.value().isPresent()) {
            Canvas inside = lower.panel(say("end.title"), Ink.GOOD, Ink.GOOD);
            inside.text(0, 1, say("breaker.found", breaking.exchanges().size()), Ink.GOOD);
            inside.text(0, 3, PlayAgain.offer(desk, this));
        } else {
            lower.panel("").text(0, 1, say("thinking"), Ink.WARN);
        }
    }

    private void drawExchanges(Canvas area) {
        List<Codebreaker.Exchange> exchanges = breaking.exchanges();
        Canvas list = area.panel(say("breaker.panel.guesses"));
        if (exchanges.isEmpty()) {
            list.paragraph(1, say(view.breakerRules(variant)), Ink.TEXT);
        }
        selection.draw(
                list,
                exchanges.size(),
                (row, index, chosen) -> {
                    boolean marked = chosen && contradicted();
                    row.area(0, 0, 4, 1)
                            .right(0, (marked ? "▸" : "") + (index + 1) + ".", marked ? Ink.SELECTED : Ink.DIM);
                    int next = row.text(5, 0, picture(exchanges.get(index).guess()));
                    row.text(
                            Math.max(10, next + 2),
                            0,
                            say(breaking.breaker().describe(exchanges.get(index).answer())),
                            Ink.TEXT);
                },
                () -> {});
        job.value()
                .filter(situation -> situation.guess().isPresent())
                .ifPresent(situation -> area.caption(say("breaker.possible", situation.possible()), Ink.DIM));
    }

    private Line picture(String guess) {
        return view.brief(desk.look(), Message.verbatim(guess));
    }

    private void drawQuestion(Canvas area, String guess) {
        Canvas inside = area.panel(say(
                "breaker.panel.guess", correcting.orElse(breaking.exchanges().size()) + 1));
        Message chosen = breaking.breaker().describe(pad.chosen());
        inside.text(
                1,
                0,
                picture(guess)
                        .plus("   " + say("breaker.your-answer") + " ", Ink.TEXT)
                        .plus(say(chosen), Ink.ACCENT));
        int top = breaking.breaker().answers().size() < inside.height() - 1 ? 2 : 1;
        pad.draw(
                inside.from(0, top),
                answer -> view.briefAnswer(
                        desk.look(), variant, breaking.breaker().describe(answer)),
                this::answer);
        remarks.forEach(remark -> area.caption(say(remark), Ink.BAD));
    }

    private void drawContradiction(Canvas inside) {
        int row = inside.paragraph(0, say("breaker.contradiction") + " " + say("breaker.mend"), Ink.TEXT);
        int next = inside.text(0, row + 1, say("breaker.secret") + " ", Ink.TEXT);
        inside.text(next, row + 1, TextField.line(secret, LONGEST_SECRET));
        remarks.stream().findFirst().ifPresent(remark -> inside.paragraph(row + 3, say(remark), Ink.ACCENT));
    }

    private void answer() {
        answersAhead.add(pad.chosen());
        pad.reset();
        takeAnswer();
    }

    private void takeAnswer() {
        if (job.value().isPresent() && !answersAhead.isEmpty()) {
            asking().ifPresentOrElse(
                            guess -> goOn(breaking.answer(
                                    new CodebreakerRound.Asking(
                                            correcting.orElse(
                                                    breaking.exchanges().size()),
                                            guess,
                                            0),
                                    answersAhead.remove())),
                            answersAhead::clear);
        }
    }

    /** With a secret typed, points to the first wrong answer. Without one, corrects the chosen answer. */
    private void mend() {
        if (secret.isEmpty()) {
            correcting = OptionalInt.of(selection.index());
            remarks = List.of();
            return;
        }
        Result<List<CodebreakerRound.Slip>> slips = breaking.slips(secret);
        secret = "";
        slips.refusal().ifPresent(reason -> remarks = List.of(reason));
        slips.value().flatMap(found -> found.stream().findFirst()).ifPresent(first -> {
            remarks = List.of(RoundWording.slip(breaking, first));
            selection.choose(first.index());
            pad.choose(first.trueAnswer());
        });
    }

    @Override
    protected void bind(Bindings keys) {
        boolean answering = asking().isPresent() || job.value().isEmpty();
        if (answering) {
            bindAnswers(keys);
        } else if (contradicted()) {
            keys.onValue(
                    Shortcut.LIST,
                    "key.choose",
                    rows -> selection.move(rows, breaking.exchanges().size()));
            keys.onValue(
                    Shortcut.DIGIT,
                    "key.secret",
                    digit -> secret = TextField.with(secret, Character.forDigit(digit, 10), LONGEST_SECRET));
            keys.on(Shortcut.DELETE, "", () -> secret = TextField.withoutLast(secret));
            keys.on(Shortcut.ENTER, secret.isEmpty() ? "key.correct" : "key.check", this::mend);
        } else {
            keys.on(Shortcut.CONFIRM, "key.new", this::restart);
        }
        keys.on(Shortcut.NEW, answering || contradicted() ? "key.new" : "", this::restart);
        if (correcting.isPresent()) {
            keys.on(Shortcut.BACK, "key.back", () -> correcting = OptionalInt.empty());
        } else {
            keys.on(Shortcut.BACK, "key.menu", desk::back);
        }
    }

    private void restart() {
        answersAhead.clear();
        pad.reset();
        goOn(CodebreakerRound.start(view.kit(), variant));
    }

    private void bindAnswers(Bindings keys) {
        keys.onValue(Shortcut.VERTICAL, pad.isGrid() ? "key.blacks" : "key.choose", pad::moveRow);
        if (pad.isGrid()) {
            keys.onValue(Shortcut.HORIZONTAL, "key.whites", pad::moveColumn);
            keys.onValue(
                    Shortcut.DIGIT,
                    "key.type",
                    digit -> remarks = pad.type(digit) ? List.of() : List.of(Message.of("breaker.no-such-answer")));
        }
        keys.on(Shortcut.ENTER, "key.answer", this::answer);
    }
}
