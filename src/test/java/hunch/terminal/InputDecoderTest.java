package hunch.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputDecoderTest {
    private static List<Input> decode(String characters) {
        List<Input> inputs = new ArrayList<>();
        InputDecoder decoder = new InputDecoder(inputs::add);
        characters.replace('^', '\033').chars().forEach(letter -> decoder.feed((char) letter));
        decoder.timeIsUp();
        assertThat(decoder.patienceMillis()).isEmpty();
        return inputs;
    }

    @ParameterizedTest
    @CsvSource({
        "^[A ^OA ^[1;5A ^[<64;3;4M, UP",
        "^[B ^OB ^[<65;3;4M, DOWN",
        "^[C ^OC, RIGHT",
        "^[D ^OD ^[1;2D, LEFT",
        "^[3~ ^[3;5~, DELETE",
        "^OP ^[11~ ^[[A, F1",
        "^OQ ^[12~ ^[[B, F2",
        "^OR ^[13~ ^[[C, F3",
        "^OS ^[14~ ^[[D, F4",
        "^OM, ENTER",
        "^[Z, BACK_TAB",
        "^, ESCAPE"
    })
    void everyTerminalsSpellingOfAKeyIsRead(String spellings, Input.Key key) {
        assertThat(spellings.split(" "))
                .allSatisfy(spelling -> assertThat(decode(spelling)).containsExactly(key));
    }

    @Test
    void bothBackspacesAndEveryLineEndCount() {
        assertThat(decode("\177\b")).containsExactly(Input.Key.BACKSPACE, Input.Key.BACKSPACE);
        assertThat(decode("\r\n\n\r\r")).hasSize(4).containsOnly(Input.Key.ENTER);
    }

    @Test
    void theKeypadTypesDigits() {
        assertThat(decode("^Op^Oy")).containsExactly(new Input.Typed('0'), new Input.Typed('9'));
    }

    @Test
    void onlyAPressOfTheLeftButtonIsAClick() {
        assertThat(decode("^[<0;200;3M^[<0;200;3m^[<2;1;1M^[<32;1;1M^[M !#^[M#!#"))
                .containsExactly(new Input.Click(199, 2), new Input.Click(0, 2));
    }

    @Test
    void escDoesNotEatTheKeyAfterIt() {
        assertThat(decode("^q^^[A"))
                .containsExactly(Input.Key.ESCAPE, new Input.Typed('q'), Input.Key.ESCAPE, Input.Key.UP);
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
        assertThat(decode(sequence + "5")).containsExactly(new Input.Typed('5'));
    }

    @Test
    void aPasteOfAnySizeArrivesWhole() {
        String text = "q\033[A\r".repeat(40_000);
        assertThat(decode("^[200~" + text + "^[201~").stream()
                        .map(part -> ((Input.Paste) part).text())
                        .collect(Collectors.joining()))
                .isEqualTo(text);
    }

    @Property(seed = "6", tries = 2000)
    void anyBytesLeaveItReadyForTheNextKeyAndTypeNoControlCode(@ForAll byte[] bytes, @ForAll long seed) {
        Random random = new Random(seed);
        List<String> openings = List.of("", "", "", "\033", "\033[", "\033O", "\033[M", "\033[<", "\033]", "\033[200~");
        List<Input> inputs = new ArrayList<>();
        InputDecoder decoder = new InputDecoder(inputs::add);
        for (char letter : new String(bytes, StandardCharsets.ISO_8859_1).toCharArray()) {
            (openings.get(random.nextInt(openings.size())) + letter).chars().forEach(each -> decoder.feed((char) each));
        }
        decoder.timeIsUp();
        decoder.feed('7');
        assertThat(inputs)
                .endsWith(new Input.Typed('7'))
                .noneMatch(input -> input instanceof Input.Typed typed && Character.isISOControl(typed.letter()));
    }
}
