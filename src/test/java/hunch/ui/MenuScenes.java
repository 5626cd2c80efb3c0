package hunch.ui;

import java.util.List;

/** The menu, and the screens that lead from it to a round. */
final class MenuScenes {
    static final List<Scene> ALL = List.of(
            new Scene("menu", world -> Player.atMenu(world).press("Down")),
            new Scene("menu-returning", world -> Player.atMenu(Veteran.in(world))),
            new Scene("menu-link", world -> Player.atMenu(Veteran.in(world)).press("Up Up")),
            new Scene("menu-help", world -> Player.atMenu(world).press("?")),
            new Scene("continue", world -> Player.atGame(Veteran.in(world), "mastermind")));

    private MenuScenes() {}
}
