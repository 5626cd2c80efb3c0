package hunch.ui.screens.friends;

import hunch.base.Message;
import hunch.core.State;
import hunch.play.friends.Match;
import hunch.play.friends.MatchPlan;
import hunch.text.friends.MatchWording;
import hunch.ui.Dialog;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Routes;
import java.util.Optional;

/**
 * Shows each stage of a match on a screen of its own, so that nothing stays in sight when the keyboard changes hands.
 */
public record MatchFlow<S extends State<S>>(Routes routes, GameView<S> view, Match<S> match) {
    public static <S extends State<S>> void start(Routes routes, GameView<S> view, MatchPlan plan) {
        new MatchFlow<>(routes, view, routes.session().friends().match(view.game(), plan)).showStage();
    }

    void showStage() {
        Match.Stage stage = match.stage();
        routes.navigator().home();
        if (stage instanceof Match.SetSecret set) {
            routes.navigator().open(new SecretScreen(this, set));
        } else if (stage instanceof Match.Go go) {
            routes.navigator().open(new MatchRoundScreen<>(this, go));
        } else {
            routes.navigator().open(new TableScreen<>(routes, view, match.comparison(), Optional.of(this::rematch)));
        }
    }

    private void rematch() {
        new MatchFlow<>(routes, view, match.rematch()).showStage();
    }

    void bindLeaving(Bindings keys) {
        keys.on(Shortcut.BACK, "key.menu", () -> askFirst(routes.navigator()::home));
        keys.on(Shortcut.QUIT, "key.quit", () -> askFirst(routes.navigator()::quit));
    }

    private void askFirst(Runnable leave) {
        if (match.underWay()) {
            routes.navigator()
                    .open(Dialog.confirm(
                            routes.navigator(),
                            Message.of("match.leave.title"),
                            Message.of("match.leave.text"),
                            Message.of("give-up.stay"),
                            new Dialog.Choice(Message.of("match.leave.go"), leave)));
        } else {
            leave.run();
        }
    }

    Message help() {
        return Message.of("match.help", MatchWording.rules(view.game()));
    }
}
