package hunch.games.mastermind.proof;

import static hunch.games.mastermind.solver.Puzzles.board;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.solver.Puzzles;
import hunch.text.Language;
import hunch.text.Translator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SentencesTest {
    /** Positions whose patterns a few hundred drawn ones may lack. */
    private static final List<String> RARE = List.of(
            "1234=4,0",
            "4424=1,0 5566=0,1 3462=1,2 6665=1,0",
            "6416=0,2 3212=2,0 2562=1,1",
            "2541=1,1 6553=1,0 4114=1,0",
            "1164=1,1 1331=0,1 5656=0,1 4435=1,1",
            "2156=1,1 4234=0,0 5661=1,1",
            "4246=1,2 2245=1,2 2264=1,2");

    private final SeededRandom random = new SeededRandom(12);

    @Test
    void everySentenceIsTrueOfItsPositionAndStatesTheFactsOfItsStep() throws IOException {
        Set<String> keysRead = new HashSet<>();
        for (String name : List.of("4x6", "4x4", "3x5", "4x5-unique", "5x3", "5x4")) {
            Board board = board(name);
            List<Code> codes = Positions.codes(board);
            for (int trial = 0; trial < 70; trial++) {
                List<Clue> clues = Positions.draw(board, random);
                Deductions deductions = new Deductions(board, clues);
                read(deductions.explain(), board, codes, clues, keysRead);
                deductions.prove(Fact.atLeast(0, 2)).ifPresent(proof -> read(proof, board, codes, clues, keysRead));
            }
        }
        for (String rare : RARE) {
            List<Clue> clues = Puzzles.clues(rare);
            read(
                    new Deductions(Board.CLASSIC, clues).explain(),
                    Board.CLASSIC,
                    Positions.codes(Board.CLASSIC),
                    clues,
                    keysRead);
        }
        assertThat(keysRead)
                .as("every kind of sentence was checked")
                .containsAll(Files.readAllLines(Path.of("src/main/resources/hunch/text/en/proof.properties")).stream()
                        .filter(line -> line.matches(
                                "proof\\.(grid|row|white|pair|clash|suppose|case|because|recalled|given).*"))
                        .map(line -> line.substring(0, line.indexOf('=')).strip())
                        .toList());
    }

    private static void read(Proof proof, Board board, List<Code> codes, List<Clue> clues, Set<String> keysRead) {
        for (Step step : proof.steps()) {
            List<Code> known = Positions.fitting(codes, List.of(), Positions.used(step.uses(), proof));
            assertThat(new Reader(board, clues, step.rows(), known, keysRead).read(step.lines()))
                    .containsExactlyInAnyOrderElementsOf(step.facts());
        }
    }

    /** A key peg is named by its meaning, so black and white are always colours of the code, with their digit. */
    @ParameterizedTest
    @CsvSource({"EN, black|white", "PL, czarn\\p{L}+|biał\\p{L}+", "UZ, qora|oq"})
    void aColourOfTheCodeIsNeverTakenForAKeyPeg(Language language, String shades) {
        Translator words = Translator.of(language);
        for (int trial = 0; trial < 60; trial++) {
            for (Message line : new Deductions(Board.CLASSIC, Positions.draw(Board.CLASSIC, random))
                    .explain()
                    .lines()) {
                assertThat(words.say(line))
                        .matches(" *[\\p{Lu}\\d].*[.:]")
                        .doesNotContainPattern("(?U)\\b(?>" + shades + ")\\b(?! \\([56]\\))");
            }
        }
    }

    @Test
    void polishPlacesAgreeWithTheirNumber() {
        Translator polish = Translator.of(Language.PL);
        assertThat(polish.say(Clauses.of(List.of(Fact.is(0, 3))))).isEqualTo("pole 1 to niebieski");
        assertThat(polish.say(Clauses.of(List.of(Fact.is(0, 3), Fact.is(2, 3)))))
                .isEqualTo("pola 1 i 3 to niebieski");
        assertThat(polish.say(Clauses.of(List.of(Fact.isNot(1, 0), Fact.isNot(1, 5)))))
                .isEqualTo("pole 2 to nie czerwony ani czarny (6)");
    }

    @ParameterizedTest
    @CsvSource({"4x6, 400", "4x6-unique, 60", "5x8, 15", "3x10, 60"})
    void noEnglishLineHasMoreThanFortyWords(String name, int positions) {
        Translator words = Translator.of(Language.EN);
        for (int trial = 0; trial < positions; trial++) {
            for (Message line : new Deductions(board(name), Positions.draw(board(name), random))
                    .explain()
                    .inFull()) {
                assertThat(words.say(line).strip().split(" "))
                        .as(words.say(line))
                        .hasSizeLessThanOrEqualTo(40);
            }
        }
    }
}
