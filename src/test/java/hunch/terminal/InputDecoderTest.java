package hunch.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputDecoderTest {
    private static List<KeyStroke> decode(String characters) {
        List<KeyStroke> inputs = new ArrayList<>();
        InputDecoder decoder = new InputDecoder(inputs::add);
        characters.replace('^', '\033').chars().forEach(letter -> decoder.feed((char) letter));
        decoder.timeIsUp();
        assertThat(decoder.patienceMillis()).isEmpty();
        return inputs;
    }

    @ParameterizedTest
    @CsvSource({
        "^[A ^OA ^[1;5A, ArrowUp",
        "^[B ^OB, ArrowDown",
        "^[C ^OC, ArrowRight",
        "^[D ^OD ^[1;2D, ArrowLeft",
        "^[3~ ^[3;5~, Delete",
        "^OP ^[11~ ^[[A, F1",
        "^OQ ^[12~ ^[[B, F2",
        "^OR ^[13~ ^[[C, F3",
        "^OS ^[14~ ^[[D, F4",
        "^OM, Enter",
        "^[Z, ReverseTab",
        "^, Escape"
    })
    void everyTerminalsSpellingOfAKeyIsRead(String spellings, KeyType key) {
        assertThat(spellings.split(" "))
                .allSatisfy(spelling -> assertThat(decode(spelling)).containsExactly(new KeyStroke(key)));
    }

    @Test
    void bothBackspacesAndEveryLineEndCount() {
        assertThat(decode("\177\b"))
                .containsExactly(new KeyStroke(KeyType.Backspace), new KeyStroke(KeyType.Backspace));
        assertThat(decode("\r\n\n\r\r")).hasSize(4).containsOnly(new KeyStroke(KeyType.Enter));
    }

    @Test
    void theKeypadTypesDigits() {
        assertThat(decode("^Op^Oy")).containsExactly(typed('0'), typed('9'));
    }

    private static KeyStroke typed(char letter) {
        return new KeyStroke(letter, false, false);
    }

    private static Stream<String> mouse(List<KeyStroke> strokes) {
        return strokes.stream()
                .map(MouseAction.class::cast)
                .map(mouse -> mouse.getActionType() + " " + mouse.getPosition());
    }

    @Test
    void onlyTheWheelAndAPressOfTheLeftButtonCount() {
        assertThat(mouse(decode("^[<0;200;3M^[<0;200;3m^[<2;1;1M^[<32;1;1M^[M !#^[M#!#^[<64;3;4M^[<65;3;4M")))
                .containsExactly("CLICK_DOWN [199:2]", "CLICK_DOWN [0:2]", "SCROLL_UP [2:3]", "SCROLL_DOWN [2:3]");
    }

    @Test
    void anOldStyleClickPastColumn95IsNotTakenForUtf8() {
        byte[] bytes = {0x1B, '[', 'M', ' ', (byte) (32 + 165), (byte) (32 + 156), (byte) 0xC5, (byte) 0xBC};
        InputBytes input = new InputBytes();
        StringBuilder text = new StringBuilder();
        for (byte each : bytes) {
            text.append(input.decode(ByteBuffer.wrap(new byte[] {each})));
        }

        List<KeyStroke> strokes = decode(text.toString());

        assertThat(mouse(strokes.subList(0, 1))).containsExactly("CLICK_DOWN [164:155]");
        assertThat(strokes).hasSize(2).endsWith(typed('ż'));
    }

    @Test
    void altWithALetterOrBackspaceIsIgnoredAndAltTabIsBackTab() {
        assertThat(decode("^b^ż^\177^\t5")).containsExactly(new KeyStroke(KeyType.ReverseTab), typed('5'));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r", "0", "7", " ", "?", "q", "\003"})
    void escAndTheKeyThatTmuxSendsWithItBothAct(String key) {
        assertThat(decode("^" + key))
                .containsExactly(new KeyStroke(KeyType.Escape), decode(key).get(0));
    }

    @Test
    void escDoesNotEatASequenceAfterIt() {
        assertThat(decode("^^[A")).containsExactly(new KeyStroke(KeyType.Escape), new KeyStroke(KeyType.ArrowUp));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "^[99~",
                "^[?62;4c",
                "^[12;40R",
                "^[1;1R",
                "^]11;rgb:0/0/0\007",
                "^P1$r0m^\\",
                "^[<0;99999999999;1M",
                "^[1;2;3;4;5;6;7;8;9;1;2;3;4;5;6;7;8;9;1;2;3q"
            })
    void anUnknownSequenceDoesNothing(String sequence) {
        assertThat(decode(sequence + "5")).containsExactly(typed('5'));
    }

    @ParameterizedTest
    @CsvSource({"0, true", "16777216, true", "16777217, false", "17000000, false"})
    void aPasteIsOneStrokeAndKeepsItsTextUpToTheLimit(int length, boolean kept) {
        String text = "q\033[A\r".repeat(length / 5 + 1).substring(0, length);

        List<KeyStroke> strokes = decode("^[200~" + text + "^[201~5");

        assertThat(strokes).hasSize(2).endsWith(typed('5'));
        assertThat(((Paste) strokes.get(0)).text()).isEqualTo(Optional.of(text).filter(whole -> kept));
    }

    @Property(seed = "6", tries = 2000)
    void anyBytesLeaveItReadyForTheNextKeyAndTypeNoControlCode(@ForAll byte[] bytes, @ForAll long seed) {
        Random random = new Random(seed);
        List<String> openings = List.of("", "", "", "\033", "\033[", "\033O", "\033[M", "\033[<", "\033]", "\033[200~");
        List<KeyStroke> inputs = new ArrayList<>();
        InputDecoder decoder = new InputDecoder(inputs::add);
        for (char letter : new String(bytes, StandardCharsets.ISO_8859_1).toCharArray()) {
            (openings.get(random.nextInt(openings.size())) + letter).chars().forEach(each -> decoder.feed((char) each));
        }
        decoder.timeIsUp();
        decoder.feed('7');
        assertThat(inputs)
                .endsWith(typed('7'))
                .noneMatch(input ->
                        input.getKeyType() == KeyType.Character && Character.isISOControl(input.getCharacter()));
    }

    @Test
    void escAndThenQAtOnceAreBothKeys() {
        assertThat(decode("^q")).containsExactly(new KeyStroke(KeyType.Escape), typed('q'));
    }
}
