package hunch.plain.start;

import hunch.base.Message;
import hunch.base.Result;
import hunch.base.WholeNumber;
import hunch.core.Dailies;
import hunch.core.Game;
import hunch.core.Round;
import hunch.core.Setting;
import hunch.plain.GamePrompts;
import hunch.plain.LineConsole;
import hunch.plain.PlayerLeftException;
import hunch.plain.Question;
import hunch.plain.friends.FriendsPrompts;
import hunch.plain.friends.LeagueReport;
import hunch.plain.friends.MatchLoop;
import hunch.plain.friends.TableReport;
import hunch.plain.learn.CodebreakerLoop;
import hunch.plain.learn.DrillLoop;
import hunch.plain.learn.LessonPrompts;
import hunch.plain.progress.HistoryPrompt;
import hunch.plain.progress.ProgressReport;
import hunch.plain.review.ReviewReport;
import hunch.plain.round.AfterRoundPrompt;
import hunch.plain.round.RoundLoop;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.play.Request;
import hunch.play.round.Ladder;
import hunch.play.today.DailyRounds;
import hunch.text.Language;
import hunch.text.friends.ShareText;
import hunch.text.progress.StatsWording;
import hunch.text.round.RoundWording;
import java.time.LocalDate;
import java.util.List;

/** The entry point of plain mode: runs the prompts for the {@link Destination} that the player asked for. */
public final class PlainMode {
    private final LineConsole console;
    private final PlaySession session;
    private final List<GamePrompts<?>> allPrompts;
    private final Language localeLanguage;

    /** Creates the front end. {@code localeLanguage} is used when the language setting is "auto". */
    public PlainMode(
            LineConsole console, PlaySession session, List<GamePrompts<?>> allPrompts, Language localeLanguage) {
        this.console = console;
        this.session = session;
        this.allPrompts = allPrompts;
        this.localeLanguage = localeLanguage;
    }

    public void run(Request request) {
        try {
            show(request.resolve(session));
        } catch (PlayerLeftException left) {
            session.rounds().pause();
        }
        console.showWarnings();
    }

    private void show(Destination destination) {
        if (destination instanceof Destination.StartRound start) {
            play(start.round());
        } else if (destination instanceof Destination.PlayCode code) {
            play(session.dailies().roundOfCode(code.deal()));
        } else if (destination instanceof Destination.StartDuel duel) {
            loop(duel.round().gameId()).run(duel, false);
        } else if (destination instanceof Destination.ShowTable table) {
            new TableReport(console, session, table.comparison()).print();
        } else if (destination instanceof Destination.OfferSave offer) {
            loop(offer.saved().gameId()).run(offer, false);
        } else if (destination instanceof Destination.AskVariant ask) {
            loop(ask.game().id()).run(ask, false);
        } else if (destination instanceof Destination.StartCodebreaker start) {
            new CodebreakerLoop<>(console, prompts(start.variant().gameId()), start.variant()).run();
        } else if (destination instanceof Destination.AskPlayers ask) {
            new MatchLoop<>(console, session, prompts(ask.variant().gameId())).run(ask.variant(), ask.rounds());
        } else if (destination instanceof Destination.StartMatch start) {
            new MatchLoop<>(console, session, prompts(start.plan().variant().gameId())).run(start.plan());
        } else if (destination instanceof Destination.ShowReview review) {
            printReview(review.round());
        } else if (destination instanceof Destination.ShowAnalysis analysis) {
            prompts(analysis.variant().gameId()).analysis(console).orElseThrow().accept(analysis);
        } else {
            showGeneral(destination);
        }
    }

    /** Shows a destination that belongs to no single game: the lessons, the drills, the dailies or the menu. */
    private void showGeneral(Destination destination) {
        if (destination instanceof Destination.ShowLearn) {
            new LessonPrompts(console, session.lessons(), this::prompts).run();
        } else if (destination instanceof Destination.ShowDrills) {
            drills().run();
        } else if (destination instanceof Destination.ShowLeague league) {
            new LeagueReport(console, session).print(league.date());
        } else if (destination instanceof Destination.ShowToday) {
            chooseDaily();
        } else if (destination instanceof Destination.ShowMenu) {
            console.say("plain.title");
            if (session.lessons().noneIsDone() && !session.store().hasResults()) {
                console.say("lesson.pointer.plain");
            }
            while (true) {
                console.blankLine();
                mainMenu().offer(console);
            }
        } else {
            throw new IllegalArgumentException("no prompts for " + destination);
        }
    }

    private void printReview(Round round) {
        Game<?> game = session.catalog().gameOf(round);
        console.say("labelled", RoundWording.title(game, round), RoundWording.outcome(game, round));
        ReviewReport.print(console, session.reviews(), prompts(game.id()), round);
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
        menu.add(Message.of("menu.scores"), () -> new ProgressReport(console, session).scores());
        menu.add(Message.of("menu.stats"), () -> new ProgressReport(console, session).statistics());
        menu.add(Message.of("menu.history"), this::browseHistory);
        menu.add(Message.of("setting.language"), this::chooseLanguage);
        menu.add(Message.of("menu.quit"), () -> {
            throw new PlayerLeftException();
        });
        menu.addByName(Message.of("menu.train"), () -> drills().run());
        for (GamePrompts<?> prompts : allPrompts) {

            prompts.analysis(console)
                    .ifPresent(board -> menu.addByName(
                            Message.of("menu.analysis"),
                            () -> board.accept(new Destination.ShowAnalysis(
                                    session.rounds().lastVariant(prompts.game()), List.of()))));
        }
        for (Round saved : session.rounds().saves()) {
            Message description = RoundWording.saved(session.catalog().gameOf(saved), saved);
            menu.add(Message.of("plain.menu.continue", description), () -> play(saved));
        }
        menu.addByName(Message.of("lesson.title"), () -> show(new Destination.ShowLearn()));
        menu.addByName(Message.of("menu.drills"), () -> show(new Destination.ShowDrills()));
        FriendsPrompts friends = new FriendsPrompts(console, session, this::prompts);
        menu.addByName(Message.of("challenge.name"), friends::challenge);
        menu.addByName(Message.of("match.name"), friends::match);
        menu.addByName(Message.of("league.name"), () -> show(new Destination.ShowLeague(session.today())));
        return menu;
    }

    private void chooseDaily() {
        DailyRounds dailies = session.dailies();
        Dailies finished = dailies.finished();
        LocalDate today = session.today();
        console.say("daily.title", today);
        console.say(StatsWording.dailyStreak(finished, today));
        new ProgressReport(console, session).calendar(finished, today);
        PlainMenu menu = new PlainMenu();
        if (finished.finishedOn(today) > 0) {
            menu.addByName(
                    Message.of("command.share"),
                    () -> new ShareText(session, session.settings().name(), console.lacksEmoji())
                            .of(dailies.card(today))
                            .forEach(console::say));
        }
        for (Game<?> game : session.catalog().games()) {
            Message status = dailies.status(game, today).message();
            menu.addGame(game, Message.of("remark", game.name(), status), () -> play(dailies.today(game)));
        }
        menu.offer(console);
    }

    private void chooseLevel(Ladder ladder) {
        int own = ladder.level();
        play(ladder.choose(console.ask(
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
                        () -> show(new Destination.StartCodebreaker(
                                session.rounds().lastVariant(game)))));
        menu.offer(console);
    }

    private void askCode() {
        console.askOnce(Question.inline(Message.of("code.prompt")), session.duels()::read)
                .map(session.destinations()::accept)
                .ifPresent(this::show);
    }

    private void browseHistory() {
        new HistoryPrompt(console, session).chooseRound().ifPresent(round -> {
            AfterRoundPrompt<?> prompt =
                    new AfterRoundPrompt<>(console, session, prompts(round.gameId()), drills(), round);
            prompt.review();
            prompt.askForNext().ifPresent(this::play);
        });
    }

    private void chooseLanguage() {
        List<String> choices = Setting.LANGUAGE.choices();
        String chosen = choices.get(console.choose(
                choices.stream().map(choice -> Message.of("choice." + choice)).toList()));
        session.settings().change(Setting.LANGUAGE, chosen);
        console.switchTo(Language.of(chosen).orElse(localeLanguage));
    }

    private void play(Round round) {
        loop(round.gameId()).run(new Destination.StartRound(round), false);
    }

    private RoundLoop<?> loop(String gameId) {
        return new RoundLoop<>(console, session, prompts(gameId), drills());
    }

    private DrillLoop drills() {
        return new DrillLoop(console, session, this::prompts);
    }

    private GamePrompts<?> prompts(String gameId) {
        return allPrompts.stream()
                .filter(prompts -> prompts.game().id().equals(gameId))
                .findFirst()
                .orElseThrow();
    }
}
