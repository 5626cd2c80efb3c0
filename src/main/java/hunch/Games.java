package hunch;

import hunch.core.Catalog;
import hunch.core.GameKit;
import hunch.games.dice.DiceCoach;
import hunch.games.dice.DiceNarrator;
import hunch.games.dice.DiceRules;
import hunch.games.dice.DiceState;
import hunch.games.guess.GuessCoach;
import hunch.games.guess.GuessNarrator;
import hunch.games.guess.GuessRules;
import hunch.games.guess.GuessState;
import hunch.games.mastermind.MastermindNarrator;
import hunch.games.mastermind.MastermindRules;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.MastermindCoach;
import hunch.plain.Dialogue;
import hunch.plain.DiceDialogue;
import hunch.plain.GuessDialogue;
import hunch.plain.MastermindDialogue;
import hunch.tui.screen.DiceView;
import hunch.tui.screen.GameView;
import hunch.tui.screen.GuessView;
import hunch.tui.screen.MastermindView;
import java.util.List;

/** The one list of the games. A new game goes at the end of each list here, because game codes hold its place. */
final class Games {
    private final GameKit<GuessState> guess = new GameKit<>(new GuessRules(), new GuessCoach(), new GuessNarrator());
    private final GameKit<MastermindState> mastermind =
            new GameKit<>(new MastermindRules(), new MastermindCoach(), new MastermindNarrator());
    private final GameKit<DiceState> dice = new GameKit<>(new DiceRules(), new DiceCoach(), new DiceNarrator());

    Catalog catalog() {
        return new Catalog(List.of(guess, mastermind, dice));
    }

    List<GameView<?>> views() {
        return List.of(new GuessView(guess), new MastermindView(mastermind), new DiceView(dice));
    }

    List<Dialogue<?>> dialogues() {
        return List.of(new GuessDialogue(guess), new MastermindDialogue(mastermind), new DiceDialogue(dice));
    }
}
