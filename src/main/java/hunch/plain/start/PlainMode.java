package hunch.plain.start;

import hunch.plain.progress.HistoryPrompt;
import hunch.plain.friends.TableReport;
import hunch.plain.Question;
import hunch.plain.PlayerLeftException;
import hunch.plain.learn.LessonPrompts;
import hunch.plain.friends.MatchLoop;
import hunch.plain.learn.DrillLoop;
import hunch.plain.review.ReviewReport;
import hunch.plain.learn.CodebreakerLoop;
import hunch.plain.friends.FriendsPrompts;
import hunch.plain.progress.Reports;
import hunch.plain.Conversation;
import hunch.plain.round.RoundLoop;
import hunch.plain.Dialogue;
import hunch.plain.round.AfterRoundPrompt;
import hunch.core.Dailies;
import hunch.core.Game;
import hunch.base.Message;
import hunch.base.Result;
import hunch.core.Round;
import hunch.core.Setting;
import hunch.base.WholeNumber;
import hunch.play.today.DailyRounds;
import hunch.play.round.Ladder;
import hunch.play.Opening;
import hunch.play.PlaySession;
import hunch.play.Request;
import hunch.text.Language;
import hunch.text.round.RoundWording;
import hunch.text.progress.StatsWording;
import java.time.LocalDate;
import java.util.List;

/** Shows the session's answer to what the player asked for, line by line. */
public final class PlainMode {
    private final Conversation talk;
    private final PlaySession session;
    private final List<Dialogue<?>> dialogues;
    private final Language localeLanguage;

    /** The locale's language is the one that the setting "auto" stands for. */
    public PlainMode(Conversation talk, PlaySession session, List<Dialogue<?>> dialogues, Language localeLanguage) {
        this.talk = talk;
        this.session = session;
        this.dialogues = dialogues;
        this.localeLanguage = localeLanguage;
    }

    public void run(Request request) {
        try {
            show(request.answer(session));
        } catch (PlayerLeftException left) {
            session.rounds().pause();
        }
        talk.showWarnings();
    }

    private void show(Opening opening) {
        if (opening instanceof Opening.StartRound start) {
            play(start.round());
        } else if (opening instanceof Opening.PlayCode code) {
            play(session.dailies().coded(code.deal()));
        } else if (opening instanceof Opening.StartDuel duel) {
            loop(duel.round().gameId()).run(duel, false);
        } else if (opening instanceof Opening.ShowTable table) {
            new TableReport(talk, session, table.comparison()).print();
        } else if (opening instanceof Opening.OfferSave offer) {
            loop(offer.saved().gameId()).run(offer, false);
        } else if (opening instanceof Opening.AskVariant ask) {
            loop(ask.game().id()).run(ask, false);
        } else if (opening instanceof Opening.StartCodebreaker start) {
            new CodebreakerLoop<>(talk, dialogue(start.variant().gameId()), start.variant()).run();
        } else if (opening instanceof Opening.AskPlayers ask) {
            new MatchLoop<>(talk, session, dialogue(ask.variant().gameId())).run(ask.variant(), ask.rounds());
        } else if (opening instanceof Opening.StartMatch start) {
            new MatchLoop<>(talk, session, dialogue(start.plan().variant().gameId())).run(start.plan());
        } else if (opening instanceof Opening.ShowReview review) {
            printReview(review.round());
        } else if (opening instanceof Opening.ShowAnalysis analysis) {
            dialogue(analysis.variant().gameId()).analysis(talk).orElseThrow().accept(analysis);
        } else {
            showList(opening);
        }
    }

    /** Shows an opening that names no game. */
    private void showList(Opening opening) {
        if (opening instanceof Opening.ShowLessons) {
            new LessonPrompts(talk, session.lessons(), this::dialogue).run();
        } else if (opening instanceof Opening.ShowDrills) {
            drills().run();
        } else if (opening instanceof Opening.ShowDailies) {
            chooseDaily();
        } else if (opening instanceof Opening.ShowMenu) {
            talk.say("plain.title");
            if (session.lessons().noneIsDone() && !session.store().hasResults()) {
                talk.say("lesson.pointer.plain");
            }
            while (true) {
                talk.blankLine();
                mainMenu().offer(talk);
            }
        } else {
            throw new IllegalArgumentException("no prompts for " + opening);
        }
    }

    private void printReview(Round round) {
        Game<?> game = session.catalog().gameOf(round);
        talk.say("labelled", RoundWording.title(game, round), RoundWording.outcome(game, round));
        ReviewReport.print(talk, session.reviews(), dialogue(game.id()), round);
    }

    private PlainMenu mainMenu() {
        PlainMenu menu = new PlainMenu();
        for (Game<?> game : session.catalog().games()) {
            menu.addGame(
                    game,
                    game.name(),
                    () -> session.rounds()
                            .ladder(game)
                            .ifPresentOrElse(
                                    this::chooseLevel,
                                    () -> loop(game.id())
                                            .run(session.destinations().start(game, List.of()), true)));
        }
        menu.add(Message.of("menu.daily"), this::chooseDaily);
        menu.add(Message.of("menu.breaker"), this::chooseBreaker);
        menu.add(Message.of("menu.code"), this::askCode);
        menu.add(Message.of("menu.scores"), () -> new Reports(talk, session).scores());
        menu.add(Message.of("menu.stats"), () -> new Reports(talk, session).statistics());
        menu.add(Message.of("menu.history"), this::browseHistory);
        menu.add(Message.of("setting.language"), this::chooseLanguage);
        menu.add(Message.of("menu.quit"), () -> {
            throw new PlayerLeftException();
        });
        menu.addByName(Message.of("menu.train"), () -> drills().run());
        for (Dialogue<?> dialogue : dialogues) {

            dialogue.analysis(talk)
                    .ifPresent(board -> menu.addByName(
                            Message.of("menu.analysis"),
                            () -> board.accept(new Opening.ShowAnalysis(
                                    session.rounds().lastVariant(dialogue.game()), List.of()))));
        }
        for (Round saved : session.rounds().saves()) {
            Message description = RoundWording.saved(session.catalog().gameOf(saved), saved);
            menu.add(Message.of("plain.menu.continue", description), () -> play(saved));
        }
        menu.addByName(Message.of("lesson.title"), () -> show(new Opening.ShowLessons()));
        menu.addByName(Message.of("menu.drills"), () -> show(new Opening.ShowDrills()));
        FriendsPrompts friends = new FriendsPrompts(talk, session, this::dialogue);
        menu.addByName(Message.of("challenge.name"), friends::challenge);
        menu.addByName(Message.of("match.name"), friends::match);
        return menu;
    }

    private void chooseDaily() {
        DailyRounds dailies = session.dailies();
        Dailies finished = dailies.finished();
        LocalDate today = session.today();
        talk.say("daily.title", today);
        talk.say(StatsWording.dailyStreak(finished, today));
        new Reports(talk, session).calendar(finished, today);
        PlainMenu menu = new PlainMenu();
        if (finished.finishedOn(today) > 0) {
            menu.addByName(Message.of("command.share"), () -> talk.sayWithSquares(dailies.card(today)));
        }
        for (Game<?> game : session.catalog().games()) {
            Message status = dailies.status(game, today).message();
            menu.addGame(game, Message.of("remark", game.name(), status), () -> play(dailies.today(game)));
        }
        menu.offer(talk);
    }

    private void chooseLevel(Ladder ladder) {
        int own = ladder.level();
        play(ladder.choose(talk.ask(
                Question.inline(Message.of("level.prompt", ladder.highest(), own))
                        .takingBlank(),
                typed -> typed.isEmpty() ? Result.accept(own) : WholeNumber.between(typed, 1, ladder.highest()))));
    }

    private void chooseBreaker() {
        PlainMenu menu = new PlainMenu();
        session.catalog().games().stream()
                .filter(game -> game.secrets().isPresent())
                .forEach(game -> menu.add(
                        Message.of(game.id() + ".breaker.name"),
                        () -> show(new Opening.StartCodebreaker(session.rounds().lastVariant(game)))));
        menu.offer(talk);
    }

    private void askCode() {
        talk.askOnce(Question.inline(Message.of("code.prompt")), session.duels()::read)
                .map(session.destinations()::accept)
                .ifPresent(this::show);
    }

    private void browseHistory() {
        new HistoryPrompt(talk, session).chooseRound().ifPresent(round -> {
            AfterRoundPrompt<?> prompt =
                    new AfterRoundPrompt<>(talk, session, dialogue(round.gameId()), drills(), round);
            prompt.review();
            prompt.askForNext().ifPresent(this::play);
        });
    }

    private void chooseLanguage() {
        List<String> choices = Setting.LANGUAGE.choices();
        String chosen = choices.get(talk.choose(
                choices.stream().map(choice -> Message.of("choice." + choice)).toList()));
        session.preferences().change(Setting.LANGUAGE, chosen);
        talk.switchTo(Language.of(chosen).orElse(localeLanguage));
    }

    private void play(Round round) {
        loop(round.gameId()).run(new Opening.StartRound(round), false);
    }

    private RoundLoop<?> loop(String gameId) {
        return new RoundLoop<>(talk, session, dialogue(gameId), drills());
    }

    private DrillLoop drills() {
        return new DrillLoop(talk, session, this::dialogue);
    }

    private Dialogue<?> dialogue(String gameId) {
        return dialogues.stream()
                .filter(dialogue -> dialogue.game().id().equals(gameId))
                .findFirst()
                .orElseThrow();
    }
}
