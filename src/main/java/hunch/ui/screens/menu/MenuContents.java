package hunch.ui.screens.menu;

import hunch.core.Message;
import hunch.core.Round;
import hunch.play.Ladder;
import hunch.play.Opening;
import hunch.ui.Navigator;
import hunch.ui.screens.ChoiceScreen;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Routes;
import hunch.ui.screens.records.HistoryScreen;
import hunch.ui.screens.records.ScoresScreen;
import hunch.ui.screens.records.StatsScreen;
import hunch.ui.screens.review.TrainScreen;
import hunch.ui.screens.together.ChallengeScreen;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** All that the menu offers, by group. */
final class MenuContents {
    /** The title is a key of the language files. */
    record Group(String title, List<MenuEntry> entries) {}

    private final Routes routes;
    private final Navigator navigator;
    private final Overview overview;

    MenuContents(Routes routes, Overview overview) {
        this.routes = routes;
        this.navigator = routes.navigator();
        this.overview = overview;
    }

    List<Group> groups(Runnable showHelp) {
        return List.of(
                new Group("menu.play", play()),
                new Group("menu.learn", learn()),
                new Group("menu.records", records()),
                new Group("menu.more", more(showHelp)));
    }

    private List<MenuEntry> play() {
        List<MenuEntry> entries = new ArrayList<>();
        List<Round> saves = routes.session().saves();
        if (!saves.isEmpty()) {
            entries.add(new ContinueEntry(routes, saves));
        }
        for (GameView<?> view : routes.views()) {
            Optional<Ladder> ladder = routes.session().ladder(view.kit().id());
            if (ladder.isPresent()) {
                entries.add(new LevelEntry(routes, view, ladder.get(), overview, saves));
                continue;
            }
            for (GameView.MenuRow row :
                    view.menuRows(routes.session().lastVariant(view.kit().rules()))) {
                entries.add(new GameEntry(routes, view, row, overview, saves));
            }
        }
        entries.add(new LinkEntry(
                "menu.daily", overview::dailiesDone, overview, () -> routes.show(new Opening.ShowDailies())));
        entries.add(link("menu.breaker", this::chooseCodebreaker));
        entries.add(link("menu.code", () -> navigator.open(new CodeScreen(routes))));
        entries.add(link(
                "menu.match", () -> routes.show(routes.session().withOthers().usualMatch())));
        entries.add(link("menu.challenge", () -> navigator.open(new ChallengeScreen(routes))));
        return entries;
    }

    private List<MenuEntry> learn() {
        List<MenuEntry> entries = new ArrayList<>();
        entries.add(link("menu.lessons", () -> routes.show(new Opening.ShowLessons())));
        entries.add(link("menu.train", () -> navigator.open(new TrainScreen(routes, drill -> true))));
        for (GameView<?> view : routes.views()) {
            if (view.analysis(routes).isPresent()) {
                entries.add(link(
                        "menu.analysis",
                        () -> routes.show(routes.session().analysis(view.kit().rules()))));
            }
        }
        return entries;
    }

    private List<MenuEntry> records() {
        return List.of(
                link("menu.scores", () -> navigator.open(new ScoresScreen(routes))),
                link("menu.stats", () -> navigator.open(new StatsScreen(routes))),
                link("menu.history", () -> navigator.open(new HistoryScreen(routes, Optional.empty()))));
    }

    private List<MenuEntry> more(Runnable showHelp) {
        return List.of(
                link("menu.settings", () -> navigator.open(new SettingsScreen(routes))),
                link("menu.help", showHelp),
                link("menu.quit", navigator::quit));
    }

    private void chooseCodebreaker() {
        List<ChoiceScreen.Option> options = routes.session().codebreakers().stream()
                .map(start -> new ChoiceScreen.Option(
                        routes.view(start.game()).kit().name(),
                        Message.of(start.game() + ".breaker.name"),
                        () -> routes.example(routes.view(start.game()), start.variant()),
                        () -> routes.show(start)))
                .toList();
        navigator.open(new ChoiceScreen(
                navigator, Message.of("menu.breaker"), List.of(Message.of("menu.breaker.about")), options));
    }

    private MenuEntry link(String key, Runnable action) {
        return new LinkEntry(key, Optional::empty, overview, action);
    }
}
