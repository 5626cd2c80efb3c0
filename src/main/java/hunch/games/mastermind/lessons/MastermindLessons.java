package hunch.games.mastermind.lessons;

import hunch.coach.Exercise;
import hunch.coach.Lesson;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.proof.Fact;
import java.util.List;
import java.util.stream.Stream;

/** The Mastermind lessons, all of which use the classic board. */
public final class MastermindLessons {
    private MastermindLessons() {}

    public static List<Lesson<MastermindState>> all() {
        return List.of(
                new Lesson<>(
                        "score",
                        2,
                        () -> List.of(scoring("1234", "1356"), scoring("3142", "3241"), scoring("4213", "2134"))),
                new Lesson<>(
                        "repeats",
                        3,
                        () -> List.of(scoring("1234", "1111"), scoring("1234", "3311"), scoring("1123", "3111"))),
                new Lesson<>("nothing", 4, MastermindLessons::misses),
                new Lesson<>("compare", 5, MastermindLessons::comparisons),
                new Lesson<>("ask", 6, MastermindLessons::questions),
                new Lesson<>(
                        "build",
                        8,
                        () -> Stream.of(position("2415"), position("2415", "1123"), position("2415", "1123", "3451"))
                                .map(position -> new BuildingExercise(position).exercise())
                                .toList()));
    }

    private static List<Exercise<MastermindState>> misses() {
        return List.of(
                new FittingCodeExercise(position("3434", "1122"), codes("3413", "3434", "4324")).exercise(),
                new FittingCodeExercise(position("2222", "1133", "4444"), codes("2232", "4222", "2222")).exercise(),
                new FittingCodeExercise(position("2143", "1234"), codes("2143", "1342", "2314")).exercise());
    }

    private static List<Exercise<MastermindState>> comparisons() {
        return List.of(
                new CertainFactExercise(
                                position("1234", "1122", "1124"), List.of(Fact.is(0, 0), Fact.is(3, 1), Fact.is(3, 3)))
                        .exercise(),
                new CertainFactExercise(
                                position("3142", "3344", "1344"), List.of(Fact.is(0, 0), Fact.is(0, 2), Fact.is(2, 3)))
                        .exercise());
    }

    private static List<Exercise<MastermindState>> questions() {
        return List.of(
                new BetterGuessExercise(position("1234"), codes("1111", "1123")).exercise(),
                new BetterGuessExercise(position("1233", "1231", "1232"), codes("3344", "1233")).exercise());
    }

    private static Exercise<MastermindState> scoring(String secret, String guess) {
        return new ScoringExercise(position(secret, guess)).exercise();
    }

    private static MastermindState position(String secret, String... guesses) {
        return MastermindState.after(Board.CLASSIC, new Code(secret), codes(guesses));
    }

    private static List<Code> codes(String... digits) {
        return Stream.of(digits).map(Code::new).toList();
    }
}
