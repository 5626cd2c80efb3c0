package hunch.plain.friends;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.base.WholeNumber;
import hunch.core.Game;
import hunch.core.State;
import hunch.core.Variant;
import hunch.plain.GamePrompts;
import hunch.plain.LineConsole;
import hunch.plain.MovePrompt;
import hunch.plain.Question;
import hunch.plain.review.ReviewReport;
import hunch.play.PlaySession;
import hunch.play.friends.Match;
import hunch.play.friends.MatchPlan;
import hunch.play.round.ActiveRound;
import hunch.text.friends.MatchWording;
import hunch.text.round.RoundWording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Plays a match and any rematches in plain mode. */
public final class MatchLoop<S extends State<S>> {
    private final LineConsole console;
    private final PlaySession session;
    private final GamePrompts<S> prompts;
    private final Game<S> game;

    public MatchLoop(LineConsole console, PlaySession session, GamePrompts<S> prompts) {
        this.console = console;
        this.session = session;
        this.prompts = prompts;
        this.game = prompts.game();
    }

    /** Asks for the number of players and their names, then plays the match. */
    public void run(Variant<?> variant, int rounds) {
        console.helpWith(List.of(MatchWording.rules(game), Message.of("match.help.commands")));
        int players = console.askNumber(Message.of("match.players"), MatchPlan.MIN_PLAYERS, MatchPlan.MAX_PLAYERS);
        List<String> names = new ArrayList<>();
        while (names.size() < players) {
            Question question = Question.inline(Message.of("match.ask.name", names.size() + 1))
                    .takingBlank();
            names.add(console.ask(question, typed -> Result.accept(MatchWording.cleanName(typed))));
        }
        run(new MatchPlan(variant, names, rounds));
    }

    public void run(MatchPlan plan) {
        Match<S> match = session.friends().match(game, plan);
        List<Message> rules = Lists.plus(
                prompts.rules(game.typedVariant(match.plan().variant()).blank()), MatchWording.rules(game));
        console.helpWith(Lists.plus(rules, Message.of("match.help.commands")));
        rules.forEach(console::say);
        while (true) {
            play(match);
            if (!showTableAndAskForRematch(match)) {
                return;
            }
            match = match.rematch();
        }
    }

    private void play(Match<S> match) {
        console.confirmQuitting(() -> Optional.of(Message.of("match.ask.leave")).filter(unused -> match.underWay()));
        for (Match.Stage stage = match.stage(); !(stage instanceof Match.Over); stage = match.stage()) {
            if (stage instanceof Match.SetSecret set) {
                console.blankLine();
                Message prompt = Message.of(
                        "match.ask.secret",
                        match.plan().name(set.setter()),
                        match.plan().name(set.guesser()));
                match.setSecret(
                        set, SecretPrompt.ask(console, prompts, match.plan().variant(), prompt));
            } else if (stage instanceof Match.Go go) {
                takeGo(match, go);
            }
        }
    }

    private void takeGo(Match<S> match, Match.Go go) {
        ActiveRound<S> round = match.roundOf(go);
        console.blankLine();
        console.say(
                "labelled",
                MatchWording.title(match),
                Message.of("match.go", match.plan().name(go.player())));
        MovePrompt<S> prompt = new MovePrompt<>(console, prompts, round);
        while (match.isStillPlaying(go, round)) {
            prompt.takeMove();
        }
        List<Message> totals = IntStream.range(0, match.plan().players())
                .mapToObj(player -> Message.of("pair", match.plan().name(player), match.total(player)))
                .toList();
        Message standing = Message.of("match.so-far", totals);
        if (round.over()) {
            prompts.close(console, round.state(), round.round(), List.of(standing));
        } else {
            console.say(standing);
        }
    }

    private boolean showTableAndAskForRematch(Match<S> match) {
        console.blankLine();
        new TableReport(console, session, match.comparison()).print();
        console.say("match.how.review");
        return console.ask(
                Question.onOwnLine(Message.of("match.ask.rematch")).with("review", number -> review(match, number)),
                console::yesOrNo);
    }

    private void review(Match<S> match, String typedNumber) {
        List<Match.Entry<S>> entries = match.entries();
        Result<Integer> number = typedNumber.isEmpty()
                ? Result.accept(1
                        + console.choose(entries.stream()
                                .map(entry -> describe(match, entry))
                                .toList()))
                : WholeNumber.between(typedNumber, 1, entries.size());
        number.orTell(console::warn).map(chosen -> entries.get(chosen - 1)).ifPresent(entry -> {
            console.say(describe(match, entry));
            ReviewReport.of(console, session.reviews(), game, entry.round().round())
                    .print();
        });
    }

    private Message describe(Match<S> match, Match.Entry<S> entry) {
        return Message.of(
                "remark",
                match.plan().name(entry.player()),
                RoundWording.outcome(game, entry.round().round()));
    }
}
