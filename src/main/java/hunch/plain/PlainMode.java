package hunch.plain;

import hunch.core.Dailies;
import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.Result;
import hunch.core.Round;
import hunch.core.Rules;
import hunch.core.Setting;
import hunch.core.WholeNumber;
import hunch.play.DailyRounds;
import hunch.play.Ladder;
import hunch.play.Opening;
import hunch.play.PlaySession;
import hunch.play.Request;
import hunch.text.Language;
import hunch.text.RoundWording;
import hunch.text.StatsWording;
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
            show(session.answer(request));
        } catch (PlayerLeftException left) {
            session.pause();
        }
        talk.showWarnings();
    }

    private void show(Opening opening) {
        if (opening instanceof Opening.StartRound start) {
            play(start.round());
        } else if (opening instanceof Opening.OfferSave offer) {
            loop(offer.saved().game()).run(offer, false);
        } else if (opening instanceof Opening.AskVariant ask) {
            loop(ask.game()).run(ask, false);
        } else if (opening instanceof Opening.StartCodebreaker start) {
            new CodebreakerLoop(talk, dialogue(start.game()), start.variant()).run();
        } else if (opening instanceof Opening.AskPlayers ask) {
            new MatchLoop<>(talk, session, dialogue(ask.game())).run(ask.variant(), ask.rounds());
        } else if (opening instanceof Opening.StartMatch start) {
            new MatchLoop<>(talk, session, dialogue(start.game())).run(start.plan());
        } else if (opening instanceof Opening.ShowReview review) {
            GameKit<?> kit = session.catalog().kit(review.round().game());
            talk.say("labelled", RoundWording.title(kit, review.round()), RoundWording.outcome(kit, review.round()));
            if (kit.isCoached()) {
                new ReviewReport<>(talk, kit, review.round()).print();
            } else {
                dialogue(kit.id()).solve(talk, review.round());
            }
        } else if (opening instanceof Opening.ShowAnalysis analysis) {
            dialogue(analysis.game()).analysis(talk).orElseThrow().accept(analysis);
        } else if (opening instanceof Opening.ShowLessons) {
            new LessonPrompts(talk, session.lessons(), this::dialogue).run();
        } else if (opening instanceof Opening.ShowDailies) {
            chooseDaily();
        } else {
            talk.say("plain.title");
            if (session.lessons().playerIsNew()) {
                talk.say("lesson.pointer.plain");
            }
            while (true) {
                talk.blankLine();
                mainMenu().offer(talk);
            }
        }
    }

    private PlainMenu mainMenu() {
        PlainMenu menu = new PlainMenu();
        for (GameKit<?> kit : session.catalog().kits()) {
            menu.addGame(
                    kit,
                    kit.name(),
                    () -> session.ladder(kit.id())
                            .ifPresentOrElse(
                                    this::chooseLevel,
                                    () -> loop(kit.id())
                                            .run(session.answer(new Request.Rounds(kit.id(), List.of())), true)));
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
        menu.addByName(
                Message.of("menu.train"),
                () -> new TrainingPrompt(talk, session.training()).choose().ifPresent(this::play));
        for (Dialogue<?> dialogue : dialogues) {
            Rules<?> rules = dialogue.kit().rules();
            dialogue.analysis(talk)
                    .ifPresent(board ->
                            menu.addByName(Message.of("menu.analysis"), () -> board.accept(session.analysis(rules))));
        }
        for (Round saved : session.saves()) {
            Message description = RoundWording.saved(session.catalog().kit(saved.game()), saved);
            menu.add(Message.of("plain.menu.continue", description), () -> play(saved));
        }
        menu.addByName(Message.of("lesson.title"), () -> show(new Opening.ShowLessons()));
        WithOthersPrompts withOthers = new WithOthersPrompts(talk, session, this::dialogue);
        menu.addByName(Message.of("challenge.name"), withOthers::challenge);
        menu.addByName(Message.of("match.name"), withOthers::match);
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
        for (GameKit<?> kit : session.catalog().kits()) {
            Message status = dailies.status(kit.id(), today).message();
            menu.addGame(kit, Message.of("remark", kit.name(), status), () -> play(dailies.today(kit.id())));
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
        session.codebreakers()
                .forEach(start -> menu.add(Message.of(start.game() + ".breaker.name"), () -> show(start)));
        menu.offer(talk);
    }

    private void askCode() {
        talk.askOnce(Question.inline(Message.of("code.prompt")), session.codes()::decode)
                .ifPresent(deal -> play(session.coded(deal)));
    }

    private void browseHistory() {
        new HistoryPrompt(talk, session).chooseRound().ifPresent(round -> {
            AfterRoundPrompt<?> prompt = new AfterRoundPrompt<>(talk, session, dialogue(round.game()), round);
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
        loop(round.game()).run(new Opening.StartRound(round), false);
    }

    private RoundLoop<?> loop(String game) {
        return new RoundLoop<>(talk, session, dialogue(game));
    }

    private Dialogue<?> dialogue(String game) {
        return dialogues.stream()
                .filter(dialogue -> dialogue.kit().id().equals(game))
                .findFirst()
                .orElseThrow();
    }
}
