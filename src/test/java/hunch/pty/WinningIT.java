package hunch.pty;

import static hunch.pty.Keys.DOWN;
import static hunch.pty.Keys.ENTER;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WinningIT extends AtAShell {
    private Player player;

    @BeforeEach
    void sitDown() {
        player = new Player(terminal, terminal::press);
    }

    @Test
    void numberIsFoundFromTheMenuAndTheBestOutlastsARestart() {
        start("hunch").expect("Easy", "? help");
        terminal.press(DOWN + ENTER).expect("Number Guessing · Easy", "Enter your guess:");
        int attempts = player.findNumber();
        terminal.expect("best: " + attempts + " attempt", "your first");
        quit();

        start("hunch").expect("? help").press(DOWN).expect("Easy", "best: " + attempts + " attempt");
    }

    @Test
    void codeIsBrokenFromTheMenuAndTheBestOutlastsARestart() {
        start("hunch").expect("Mastermind");
        terminal.press(DOWN + DOWN + ENTER).expect("Mastermind · Classic", "Guess 1 of 12");
        int guesses = player.breakCode();
        terminal.expect("best: " + guesses + " guess", "your first");
        quit();

        start("hunch mastermind --difficulty classic").expect("best: " + guesses + " guess");
    }

    @Test
    void diceAreThrownByTheirCommandAndTheBestOutlastsARestart() {
        // Ten dice always show some face twice.
        start("hunch dice --dice 10").expect("Total: 0 in 0 throws");
        int points = player.throwDice();
        terminal.expect("Total: " + points + " in 1 throw", "Your first");
        quit();

        start("hunch dice --dice 10").expect("best: " + points + " points");
    }
}
