package hunch.ui.screens.friends;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.base.Message;
import hunch.core.Game;
import hunch.play.codes.Chat;
import hunch.play.friends.Comparison;
import hunch.play.friends.League;
import hunch.play.friends.LeagueReviews;
import hunch.play.friends.LeagueWeek;
import hunch.play.friends.Member;
import hunch.text.friends.LeagueWording;
import hunch.ui.Dialog;
import hunch.ui.Job;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Placeholder;
import hunch.ui.screens.Routes;
import hunch.ui.widgets.Frame;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;

/**
 * The screen that Friends opens on: a day's table above the week's standings. A pasted chat adds its cards. Scores show
 * first, and squares and points by play follow as the reviews finish.
 */
public final class LeagueScreen extends Screen {
    private static final int OWN_WEEK_WIDTH = 31;
    private static final int WEEK_ROWS = 11;

    /** The most members who get a blank row between them when the screen is sized. */
    private static final int FEW = 4;

    private final Routes routes;
    private final League league;
    private final LeagueReviews reviews;
    private final DayTable table;
    private LocalDate date;
    private Optional<LeagueWeek> week = Optional.empty();
    private Optional<Job<LeagueWeek>> reading = Optional.empty();
    private Optional<Job<Map<Member, Double>>> play = Optional.empty();
    private Optional<Job<LeagueWeek.CoachTally>> coach = Optional.empty();

    public LeagueScreen(Routes routes, LocalDate date) {
        super(routes.navigator());
        this.routes = routes;
        this.league = routes.session().league();
        this.reviews = new LeagueReviews(routes.session().reviews());
        this.table = new DayTable(this, routes.session().catalog().games(), reviews, cell -> open());
        this.date = date;
    }

    @Override
    protected void inSight(boolean inSight) {
        if (inSight) {
            read();
        }
    }

    private void read() {
        LocalDate wanted = date;
        reading.ifPresent(Job::cancel);
        reading = Optional.of(work(() -> league.week(wanted), this::show));
    }

    private void show(LeagueWeek fresh) {
        if (week.equals(Optional.of(fresh))) {
            table.show(fresh, date);
            return;
        }
        LocalDate first = date;
        week = Optional.of(fresh);
        table.show(fresh, first);
        fresh.problems().stream().findFirst().ifPresent(this::tell);
        play.ifPresent(Job::cancel);
        coach.ifPresent(Job::cancel);
        coach = Optional.empty();
        play = Optional.of(workWithProgress(
                progress -> reviews.play(fresh, first, progress),
                points -> coach = Optional.of(work(fresh::againstCoach, tally -> {}))));
    }

    /** Returns the week that was read, unless the player has turned to another since. */
    private Optional<LeagueWeek> shownWeek() {
        return week.filter(known -> known.monday().equals(LeagueWeek.mondayOf(date)));
    }

    private void turnTo(LocalDate wanted) {
        if (wanted.isAfter(date) && wanted.isAfter(routes.session().spoilers().latestDate())) {
            tell(Message.of("daily.refuse.future", wanted, routes.session().today()));
            return;
        }
        boolean sameWeek = LeagueWeek.mondayOf(wanted).equals(LeagueWeek.mondayOf(date));
        date = wanted;
        shownWeek().ifPresent(known -> table.show(known, date));
        if (!sameWeek) {
            read();
        }
    }

    @Override
    protected Message title() {
        return Message.of("menu.friends");
    }

    @Override
    protected Message help() {
        return Message.of("league.help");
    }

    @Override
    protected TerminalSize neededSize(TerminalSize terminal) {
        int members = week.map(known -> known.members().size()).orElse(1);
        return members <= FEW ? super.neededSize(terminal) : new TerminalSize(100, Math.max(26, 2 * members + 8));
    }

    @Override
    protected Component body(TerminalSize room) {
        return shownWeek()
                .map(known -> body(known, room))
                .orElseGet(() -> Placeholder.framed(this, LeagueWording.date(date), Message.of("history.reading")));
    }

    private Component body(LeagueWeek known, TerminalSize room) {
        LocalDate today = routes.session().today();
        WeekPanels panels = new WeekPanels(this, known, play.flatMap(Job::value), coach.flatMap(Job::value));
        Frame day = date.equals(today)
                ? new Frame(say("menu.today"), table).corner(say(LeagueWording.date(date)))
                : new Frame(say(LeagueWording.date(date)), table);
        String weekTitle = known.monday().equals(LeagueWeek.mondayOf(today))
                ? say("league.week")
                : say("league.week.of", known.monday());
        return column(
                grow(day.caption(table.legend()).tight()),
                tall(
                        Math.max(WEEK_ROWS, room.getRows() / 2),
                        row(
                                grow(new Frame(
                                                weekTitle,
                                                panels.standings(table.chosen().member()))
                                        .tight()),
                                wide(OWN_WEEK_WIDTH, new Frame(say("league.own"), panels.ownWeek(date)).tight()))));
    }

    @Override
    protected Optional<Interactable> focus() {
        return shownWeek().map(known -> table);
    }

    @Override
    protected void bind(Bindings keys) {
        if (shownWeek().isPresent()) {
            keys.on(
                            Shortcut.CONFIRM,
                            chosenDaily().filter(daily -> !daily.hidden()).isPresent()
                                    ? "league.key.boards"
                                    : chosenDaily().isPresent() ? "key.open" : "key.play",
                            this::open)
                    .once();
            keys.onValue(Shortcut.TAB, "league.key.game", table::moveGame);
        }
        keys.on(Shortcut.letter('m'), "league.key.more", () -> navigator.open(FriendsList.of(routes)));
        keys.on(Shortcut.SHARE, "key.share", this::share);
        keys.onValue(Shortcut.HORIZONTAL, "key.day", step -> turnTo(date.plusDays(step)));
        keys.onValue(Shortcut.PAGING, "league.key.week", step -> turnTo(date.plusWeeks(step)))
                .helpOnly();
        keys.on(Shortcut.letter('t'), "key.today", () -> turnTo(routes.session().today()))
                .helpOnly();
        if (shownWeek().filter(LeagueWeek::hasFriends).isPresent()) {
            keys.onValue(Shortcut.LIST, "key.choose", table::moveMember);
            keys.on(Shortcut.DELETE, "league.key.remove", this::askToRemove).helpOnly();
        }
    }

    private Optional<Comparison> chosenDaily() {
        return shownWeek().flatMap(known -> known.day(date).daily(table.chosen().game()));
    }

    /** Opens the chosen daily's table or, if nobody has played that daily, the daily itself. */
    private void open() {
        Game<?> game = table.chosen().game();
        chosenDaily()
                .ifPresentOrElse(
                        daily -> navigator.open(new TableScreen<>(routes, routes.view(game), daily, Optional.empty())
                                .startingAt(table.chosen().member().label())),
                        () -> routes.session()
                                .dailies()
                                .upToToday(date)
                                .orTell(this::tell)
                                .ifPresent(day ->
                                        routes.play(routes.session().dailies().on(game, day))));
    }

    private void share() {
        LocalDate shared = date;
        work(() -> routes.session().dailies().card(shared), card -> {
            if (card.finished().isEmpty()) {
                tell(Message.of("daily.none", shared));
            } else if (navigator.isOnTop(this)) {
                routes.share(this, card);
            }
        });
    }

    private void askToRemove() {
        Member member = table.chosen().member();
        if (member.you()) {
            tell(Message.of("league.refuse.you"));
            return;
        }
        Runnable remove = () -> work(() -> league.remove(member.name()), removed -> {
            removed.orTell(this::tell);
            read();
        });
        navigator.open(Dialog.confirm(
                navigator,
                Message.of("league.name"),
                Message.of("league.remove.ask", member.name()),
                Message.of("league.remove.keep"),
                new Dialog.Choice(Message.of("league.remove"), remove)));
    }

    @Override
    protected int longestPaste() {
        return Chat.MOST_BYTES;
    }

    @Override
    protected void pasted(String text) {
        new LeaguePaste(this, routes, latest -> {
                    date = latest.isAfter(routes.session().today())
                            ? routes.session().today()
                            : latest;
                    read();
                })
                .take(text);
    }
}
