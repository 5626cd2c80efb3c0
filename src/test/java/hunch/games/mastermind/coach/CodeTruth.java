package hunch.games.mastermind.coach;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.proof.Names;
import hunch.games.mastermind.proof.Positions;
import hunch.review.Truth;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The facts of a Mastermind position, read from a plain list of the codes that fit. */
public final class CodeTruth implements Truth {
    private static final Map<Board, List<Code>> ALL_CODES = new HashMap<>();

    private final MastermindState state;
    private final List<Code> all;
    private final List<Code> codes;
    private final int coloursWanted;

    public CodeTruth(MastermindState state) {
        this.state = state;
        this.all = ALL_CODES.computeIfAbsent(state.board(), Positions::codes);
        this.codes = fitting(state.clues());
        int most = codes.stream().mapToInt(Code::colourCount).max().orElseThrow();
        boolean opensWithAPair = state.clues().isEmpty() && state.board().repeats();
        this.coloursWanted = opensWithAPair ? Math.min(most, state.board().pegs() - 1) : most;
    }

    private List<Code> fitting(List<Clue> rows) {
        return all.stream().filter(code -> fits(code, rows)).toList();
    }

    private static boolean fits(Code code, List<Clue> rows) {
        for (Clue row : rows) {
            if (!row.fits(code)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public List<String> moves() {
        return digits(all);
    }

    public List<String> fittingEveryRow() {
        return digits(codes);
    }

    public List<String> fittingTheLastRow() {
        return digits(fitting(Lists.last(state.clues(), 1)));
    }

    private static List<String> digits(List<Code> codes) {
        return codes.stream().map(Code::digits).toList();
    }

    @Override
    public int changes(String move, String other) {
        return move.length() - new Code(move).answer(new Code(other)).black();
    }

    @Override
    public boolean followsMethod(String move) {
        Code guess = new Code(move);
        return fits(guess, state.clues()) && guess.colourCount() == coloursWanted;
    }

    @Override
    public boolean breaks(String habit, String move) {
        Code guess = new Code(move);
        return switch (habit) {
            case "missed-last" -> codes.size() == 1 && !fits(guess, state.clues());
            case "ruled-out" -> !fits(guess, state.clues());
            case "reshuffled" -> state.clues().stream().anyMatch(row -> reorders(guess, row));
            case "asked-known" -> IntStream.range(0, guess.pegs()).anyMatch(peg -> !mayBe(peg, guess.colourAt(peg)));
            case "few-colours" -> guess.colourCount() < coloursWanted;
            case "nothing-new" -> guess.colours().stream().noneMatch(this::isUntried);
            case "gambled" -> !tellsApart(guess);
            default -> throw new IllegalArgumentException(habit);
        };
    }

    @Override
    public boolean holds(Message sentence, String move, String other) {
        List<Object> said = sentence.details();
        Code guess = new Code(move);
        Code better = new Code(other);
        return switch (sentence.key()) {
            case "why.known.codes" -> said.equals(List.of(codes));
            case "why.known.nothing" ->
                IntStream.range(0, guess.pegs())
                        .allMatch(peg ->
                                IntStream.range(0, state.board().colours()).allMatch(colour -> mayBe(peg, colour)));
            case "why.known.missing" -> colours(said.get(0)).allMatch(this::isMissing);
            case "why.known.peg.is" ->
                codes.stream().allMatch(code -> code.colourAt((int) said.get(0) - 1) == colour(said.get(1)));
            case "why.known.peg.not" -> colours(said.get(1)).noneMatch(colour -> mayBe((int) said.get(0) - 1, colour));
            case "why.code.only" -> codes.equals(List.of(guess));
            case "why.code.contradicts" -> said.get(3).equals(guess) && contradicts(guess, said);
            case "why.code.reordered" ->
                reorders(guess, row(said))
                        && said.get(1).equals(rightColours(row(said).feedback()));
            case "why.code.repeated" -> row(said).guess().equals(guess);
            case "why.code.few" ->
                guess.colourCount() < better.colourCount()
                        && said.equals(List.of(guess.colourCount(), better.colourCount()));
            case "why.code.nothing-new" -> isUntried(colour(said.get(0))) && better.count(colour(said.get(0))) > 0;
            case "why.code.missing" -> isMissing(colour(said.get(0))) && guess.count(colour(said.get(0))) > 0;
            case "why.code.misplaced" ->
                guess.colourAt((int) said.get(1) - 1) == colour(said.get(0))
                        && !mayBe((int) said.get(1) - 1, colour(said.get(0)));
            case "why.last-chance" ->
                said.equals(List.of(codes.size())) && state.guessesLeft() == 1 && codes.contains(guess);
            default -> holdsOfTheSplit(sentence, guess, better);
        };
    }

    private boolean holdsOfTheSplit(Message sentence, Code guess, Code better) {
        List<Object> said = sentence.details();
        int answers = sizes(guess).size();
        return switch (sentence.key()) {
            case "why.split.apart" -> tellsApart(better) && worst(guess) > 1 && said.equals(List.of(worst(guess)));
            case "why.split.worst" -> worst(guess) > worst(better) && said.equals(List.of(worst(guess), worst(better)));
            case "why.split.groups" ->
                answers < sizes(better).size()
                        && worst(better) <= worst(guess)
                        && said.equals(List.of(answers, sizes(better).size()));
            // The better guess needs fewer guesses. Unless it can win where the other cannot, it saves them later.
            case "why.subtle" -> codes.contains(guess) || !codes.contains(better);
            case "why.merit.apart" -> tellsApart(guess);
            case "why.merit.groups" -> said.equals(List.of(worst(guess), codes.size()));
            default -> false;
        };
    }

    private Clue row(List<Object> said) {
        return state.clues().get((int) said.get(0) - 1);
    }

    private boolean contradicts(Code guess, List<Object> said) {
        Feedback would = guess.answer(row(said).guess());
        Feedback has = row(said).feedback();
        return !would.equals(has)
                && said.subList(1, 3).equals(List.of(would.asPegs(guess.pegs()), has.asPegs(guess.pegs())));
    }

    private static boolean reorders(Code guess, Clue row) {
        return rightColours(row.feedback()) < guess.pegs() && rightColours(guess.answer(row.guess())) == guess.pegs();
    }

    private static int rightColours(Feedback keys) {
        return keys.black() + keys.white();
    }

    private boolean mayBe(int peg, int colour) {
        return codes.stream().anyMatch(code -> code.colourAt(peg) == colour);
    }

    private boolean isMissing(int colour) {
        return codes.stream().allMatch(code -> code.count(colour) == 0);
    }

    private boolean isUntried(int colour) {
        return state.clues().stream().allMatch(row -> row.guess().count(colour) == 0) && !isMissing(colour);
    }

    private static IntStream colours(Object names) {
        return ((List<?>) names).stream().mapToInt(CodeTruth::colour);
    }

    private static int colour(Object name) {
        return IntStream.range(0, Board.MAX_COLOURS)
                .filter(colour -> Names.colour(colour).equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the sizes of the groups into which the answers to {@code guess} sort the codes, the largest first. */
    List<Integer> sizes(Code guess) {
        return codes.stream().collect(Collectors.groupingBy(secret -> secret.answer(guess))).values().stream()
                .map(List::size)
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    private int worst(Code guess) {
        return sizes(guess).get(0);
    }

    private boolean tellsApart(Code guess) {
        Set<Feedback> answers = new HashSet<>();
        return codes.stream().allMatch(secret -> answers.add(secret.answer(guess)));
    }
}
