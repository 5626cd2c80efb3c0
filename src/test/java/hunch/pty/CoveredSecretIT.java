package hunch.pty;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CoveredSecretIT extends AtAShell {
    @Test
    void plainModeLeavesNothingOfASecretToScrollBackTo() {
        start("hunch match mastermind --players 2 --plain").expect("type a secret for Player 2");
        terminal.press("gren 555" + Keys.ENTER)
                .expect("a second prompt", screen -> screen.split("ne drawn:", -1).length == 3);
        terminal.expect("That secret is not allowed");
        terminal.press("3632" + Keys.ENTER).expect("Guess 1 of 12:");
        assertThat(terminal.press("1122" + Keys.ENTER)
                        .expect("12: 1122", "1 black, 0 white")
                        .screen())
                .doesNotContain("3632", "gren");
    }
}
