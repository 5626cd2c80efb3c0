package hunch.ui;

import hunch.play.Request;
import java.util.List;

/** The menu, and the screens that lead from it to a round. */
final class MenuScenes {
    static final List<Scene> ALL = List.of(
            new Scene("menu", world -> Player.atMenu(world).press("Down")),
            new Scene("menu-returning", world -> Player.atMenu(Veteran.in(world))),
            new Scene("menu-link", world -> Player.atMenu(Veteran.in(world)).press("Up Up")),
            new Scene("menu-help", world -> Player.atMenu(world).press("?")),
            new Scene("continue", world -> Player.at(Veteran.in(world), new Request.Rounds("mastermind", List.of()))));

    private MenuScenes() {}
}
