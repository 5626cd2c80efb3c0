package hunch.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingPumpReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WindowsConsoleTest {
    private static String afterABurstOf(String characters) throws IOException {
        NonBlockingPumpReader console = NonBlocking.nonBlockingPumpReader(2 * Paste.LONGEST);
        console.getWriter().write(characters);
        return WindowsConsole.readMarkingPastes(console).orElseThrow();
    }

    @Test
    void aBurstOfCharactersIsAPaste() throws IOException {
        assertThat(afterABurstOf("green\r")).isEqualTo("\033[200~green\r\033[201~");
    }

    @ParameterizedTest
    @ValueSource(strings = {"q", "50", "\033[A", "\033[200~marked\033[201~"})
    void keysAndSequencesPassAsTheyAre(String characters) throws IOException {
        assertThat(afterABurstOf(characters)).isEqualTo(characters);
    }

    @Test
    void ofAHugePasteOnlyEnoughIsHeldToRefuseIt() throws IOException {
        assertThat(afterABurstOf("x".repeat(Paste.LONGEST + 60_000)).length())
                .isBetween(Paste.LONGEST + 20, Paste.LONGEST + 8000);
    }
}
