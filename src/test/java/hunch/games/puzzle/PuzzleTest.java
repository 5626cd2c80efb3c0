package hunch.games.puzzle;

import static hunch.games.mastermind.solver.Puzzles.clues;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.World;
import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.coach.Hint;
import hunch.core.Deal;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.proof.Grid;
import hunch.games.mastermind.proof.Positions;
import hunch.games.mastermind.proof.Proof;
import hunch.games.mastermind.proof.Step;
import hunch.games.mastermind.proof.Technique;
import hunch.play.codes.GameCodes;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleTest {
    private static PuzzleBoard size(String id) {
        return (PuzzleBoard) World.variant("puzzle", id);
    }

    private final PuzzleLevels levels = new PuzzleLevels();

    @ParameterizedTest
    @CsvSource({"2x3, 60", "3x4, 60", "3x5, 60", "4x4, 40", "4x5, 40", "4x6, 40", "5x6, 10", "5x8, 5"})
    void exactlyOneCodeFitsEveryRowIsNeededAndNoneIsTheCode(String variant, int seeds) {
        List<Code> codes = Positions.codes(size(variant).board());
        for (int seed = 0; seed < seeds; seed++) {
            Puzzle puzzle = size(variant).puzzle(seed);
            assertThat(Positions.fitting(codes, puzzle.clues(), List.of())).containsExactly(puzzle.solution());
            for (Clue spared : puzzle.clues()) {
                List<Clue> others = new ArrayList<>(puzzle.clues());
                others.remove(spared);
                assertThat(Positions.fitting(codes, others, List.of()).size())
                        .as("%s without %s", puzzle, spared)
                        .isGreaterThan(1);
                assertThat(spared.guess()).isNotEqualTo(puzzle.solution());
            }
        }
    }

    /** Stored rounds and game codes hold only the seed, so these may never change. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '!',
            value = {
                "2x3 ! 38 ! 23=0,0 ! 11",
                "3x4 ! 1185 ! 134=0,1 332=1,2 ! 323",
                "3x5 ! 36742 ! 431=1,0 222=1,0 535=0,0 241=0,2 ! 424",
                "4x4 ! 1139009 ! 2242=0,1 2312=1,0 3132=2,0 ! 3334",
                "4x5 ! 35309286 ! 1434=3,0 4512=0,1 ! 3434",
                "4x6 ! 1094587873 ! 6135=1,2 3451=1,1 6126=1,1 4233=1,0 ! 6653",
                "5x6 ! 33932224070 ! 44432=2,2 62422=1,0 63545=0,2 ! 34414",
                "5x8 ! 1099511627775 ! 63111=1,1 31854=1,2 86251=1,1 17188=1,1 32478=1,1 ! 37531"
            })
    void aSeedMeansTheSamePuzzleForEver(String variant, long seed, String clues, String solution) {
        assertThat(size(variant).puzzle(seed))
                .isEqualTo(new Puzzle(size(variant).board(), clues(clues), new Code(solution)));
    }

    @Test
    void theDailyAndItsGameCodeStayAsTheyAre() {
        Deal daily = Deal.daily(World.game("puzzle"), LocalDate.of(2026, 12, 25));
        assertThat(new GameCodes(World.CATALOG).encode(daily)).isEqualTo("DARQ-YZ0R-NKC0");
    }

    @Test
    void theDailysBoardGrowsFromMondayToSunday() {
        LocalDate monday = LocalDate.of(2026, 12, 21);
        assertThat(monday.datesUntil(monday.plusDays(8))
                        .map(date -> World.game("puzzle").variants().daily(date).id()))
                .containsExactly("3x4", "3x5", "4x4", "4x5", "4x6", "5x6", "5x8", "3x4");
    }

    @Test
    void proofsGrowFromAStepOrTwoToSuppositionsAndAlwaysEndInTheSolution() {
        List<Proof> proofs = new ArrayList<>();
        for (int level = 1; level <= levels.highest(); level++) {
            Puzzle puzzle = levels.variant(level).puzzle(levels.findSeed(level, new SeededRandom(level)));
            Proof proof = new PuzzleHints().proof(puzzle);
            Grid end = proof.gridAfter(proof.steps().size(), puzzle.board());
            assertThat(IntStream.range(0, puzzle.board().pegs()))
                    .allMatch(peg -> end.is(peg, puzzle.solution().colourAt(peg)));
            proofs.add(proof);
        }
        assertThat(proofs)
                .extracting(Proof::hardest)
                .isSorted()
                .startsWith(Technique.ONE_ROW)
                .endsWith(Technique.SUPPOSITION);
        assertThat(proofs.get(0).steps()).hasSizeLessThanOrEqualTo(3);
        assertThat(Stream.of(0, 3, 6, 9).map(index -> proofs.get(index).steps().size()))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void aHintLightsTheRowsThatItReadsCountedFromZero() {
        assertThat(new Hint(Message.verbatim("step"), List.of(1, 3)).litRows()).containsOnly(0, 2);
    }

    @Test
    void anAnswerScoresOneWhetherOrNotItIsRight() {
        Puzzle puzzle = size("2x3").puzzle(38);

        assertThat(new PuzzleState(puzzle, 0, Optional.empty()).score()).isZero();
        assertThat(new PuzzleState(puzzle, 0, Optional.of(new Code("22"))).score())
                .isOne();
    }

    @Test
    void eachHintIsTheNextStepWithItsRowsAndTheLastSaysThatAllIsSettled() {
        Puzzle puzzle = size("4x6").puzzle(1);
        PuzzleHints hinter = new PuzzleHints();
        List<Step> steps = hinter.proof(puzzle).steps();
        assertThat(hinter.given(new PuzzleState(puzzle, 2, Optional.empty())))
                .containsExactly(
                        new Hint(
                                Message.of("proof.step", 1, steps.get(0).text()),
                                steps.get(0).rows()),
                        new Hint(
                                Message.of("proof.step", 2, steps.get(1).text()),
                                steps.get(1).rows()));
        assertThat(hinter.given(new PuzzleState(puzzle, 99, Optional.empty())))
                .hasSize(steps.size() + 1)
                .last()
                .isEqualTo(Hint.of(Message.of("puzzle.proved", puzzle.solution())));
    }
}
