package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The set of codes that can still be the secret after some clues. Immutable. */
public final class Position {
    private final Board board;

    /** The possible codes, {@link Packed} and in ascending order. */
    private final int[] codes;

    private final Symmetry symmetry;

    private Position(Board board, int[] codes, Symmetry symmetry) {
        this.board = board;
        this.codes = codes;
        this.symmetry = symmetry;
    }

    public static Position of(Board board, List<Clue> clues) {
        Position position = new Position(board, CodeLister.all(board), Symmetry.atStart(board));
        for (Clue clue : clues) {
            position = position.after(clue);
        }
        return position;
    }

    /** Returns the position with only the codes that also fit {@code clue}. */
    public Position after(Clue clue) {
        Feedback keys = clue.feedback();
        return keys.canHappenOn(board.pegs())
                ? after(Packed.of(clue.guess()), Answers.of(keys.black(), keys.black() + keys.white()))
                : new Position(board, new int[0], symmetry);
    }

    /** Returns the number of possible codes, which is 0 if the clues contradict one another. */
    public int size() {
        return codes.length;
    }

    public boolean contains(Code code) {
        return code.pegs() == board.pegs() && contains(Packed.of(code));
    }

    /** Returns up to {@code most} of the possible codes, lowest first. */
    public List<Code> first(int most) {
        return Arrays.stream(codes).limit(most).mapToObj(Packed::toCode).toList();
    }

    /** Returns the largest number of different colours in any one possible code. */
    public int mostColours() {
        return Arrays.stream(codes)
                .map(code -> Integer.bitCount(Packed.palette(code)))
                .max()
                .orElse(0);
    }

    /** Returns the possible codes that have exactly {@code colours} different colours, lowest first. */
    public Stream<Code> withColours(int colours) {
        return Arrays.stream(codes)
                .filter(code -> Integer.bitCount(Packed.palette(code)) == colours)
                .mapToObj(Packed::toCode);
    }

    /**
     * Returns the number of possible codes that give each answer to {@code guess}. Answers with no code are left out.
     */
    public Map<Feedback, Integer> groups(Code guess) {
        Features features = Features.of(Packed.of(guess));
        int[] sizes = new int[Answers.count(board.pegs())];
        for (int code : codes) {
            sizes[features.answer(Features.of(code))]++;
        }
        Map<Feedback, Integer> groups = new LinkedHashMap<>();
        for (int answer = 0; answer < sizes.length; answer++) {
            if (sizes[answer] > 0) {
                int black = Answers.blacksOf(answer);
                groups.put(new Feedback(black, Answers.rightColoursOf(answer) - black), sizes[answer]);
            }
        }
        return groups;
    }

    Board board() {
        return board;
    }

    /** Returns the packed codes. The array is not a copy, so the caller must not change it. */
    int[] codes() {
        return codes;
    }

    boolean contains(int code) {
        return Arrays.binarySearch(codes, code) >= 0;
    }

    Symmetry symmetry() {
        int palette = 0;
        for (int code : codes) {
            palette |= Packed.palette(code);
        }
        return symmetry.within(palette);
    }

    Position after(int guess, int answer) {
        Cancellation.check();
        Features features = Features.of(guess);
        int[] fitting = new int[codes.length];
        int size = 0;
        for (int code : codes) {
            if (features.answer(Features.of(code)) == answer) {
                fitting[size++] = code;
            }
        }
        return new Position(board, Arrays.copyOf(fitting, size), symmetry.after(guess));
    }

    /** Returns the positions that {@code guess} can lead to, one for each answer but the winning one. */
    List<Position> split(int guess) {
        Features features = Features.of(guess);
        byte[] answers = new byte[codes.length];
        for (int i = 0; i < codes.length; i++) {
            answers[i] = (byte) features.answer(Features.of(codes[i]));
        }
        Symmetry remaining = symmetry.after(guess);
        List<Position> parts = new ArrayList<>();
        for (int[] part : Answers.group(codes, answers, board.pegs())) {
            parts.add(new Position(board, part, remaining));
        }
        return parts;
    }

    /** Returns the position with the codes that fit any one of {@code answers}, which must all have the same guess. */
    public Position afterAnyOf(List<Clue> answers) {
        int[] fitting = answers.stream()
                .flatMapToInt(clue -> Arrays.stream(after(clue).codes))
                .sorted()
                .toArray();
        return new Position(
                board, fitting, symmetry.after(Packed.of(answers.get(0).guess())));
    }
}
