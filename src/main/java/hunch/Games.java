package hunch;

import hunch.core.Catalog;
import hunch.core.GameKit;
import hunch.dice.DiceCoach;
import hunch.dice.DiceGame;
import hunch.dice.DiceNarrator;
import hunch.dice.DiceState;
import hunch.guess.GuessCoach;
import hunch.guess.GuessGame;
import hunch.guess.GuessNarrator;
import hunch.guess.GuessState;
import hunch.mastermind.MastermindGame;
import hunch.mastermind.MastermindNarrator;
import hunch.mastermind.MastermindState;
import hunch.mastermind.coach.MastermindCoach;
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
    private final GameKit<GuessState> guess = new GameKit<>(new GuessGame(), new GuessCoach(), new GuessNarrator());
    private final GameKit<MastermindState> mastermind =
            new GameKit<>(new MastermindGame(), new MastermindCoach(), new MastermindNarrator());
    private final GameKit<DiceState> dice = new GameKit<>(new DiceGame(), new DiceCoach(), new DiceNarrator());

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
