package hunch.games.mastermind.coach;

import hunch.base.Message;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.proof.Names;
import hunch.games.mastermind.solver.PlainSolver;
import hunch.review.MoveReport;
import hunch.review.Studies;
import hunch.text.Language;
import hunch.text.Translator;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

final class Truth {
    private final MastermindState state;
    final Code guess;
    final Code advised;
    private final Code smallest;
    private final Code best;
    private final List<Code> codes;

    Truth(MoveReport<MastermindState> study) {
        state = study.state();
        guess = new Code(study.graded().move());
        advised = new Code(study.advised().move());
        smallest = new Code(Studies.smallestChange(study));
        best = new Code(study.graded().best());
        codes = new PlainSolver(state.board()).fitting(state.clues());
    }

    /** Whether the guess has the habit, and its smallest change is free of it. */
    boolean shows(MastermindHabit habit) {
        return switch (habit) {
            case MISSED_LAST -> codes.equals(List.of(smallest)) && !guess.equals(smallest);
            case RULED_OUT -> !codes.contains(guess) && codes.contains(smallest);
            case GAMBLED ->
                codes.size() <= 30 && codes.contains(guess) && !codes.contains(smallest) && !codes.contains(best);
            case RESHUFFLED -> reorders(guess) && !reorders(smallest);
            case ASKED_KNOWN ->
                sizes(guess).size() == 1 || IntStream.range(0, guess.pegs()).anyMatch(peg -> sharing(guess, peg) == 0);
            case FEW_COLOURS -> colours(guess) < colours(smallest);
            case MANY_COLOURS -> codes.contains(guess) && colours(guess) > colours(smallest);
            case NOTHING_NEW -> fresh(guess).isEmpty() && !fresh(smallest).isEmpty();
        };
    }

    boolean holds(Message claim) {
        List<Object> said = claim.details();
        int all = codes.size();
        return switch (claim.key()) {
            case "why.known.codes" -> said.equals(List.of(codes));
            case "why.known.nothing" ->
                IntStream.range(0, guess.pegs())
                        .allMatch(peg -> openAt(peg + 1).size() == state.board().colours());
            case "why.known.missing" -> digits(said.get(0)).stream().allMatch(this::isMissing);
            case "why.known.peg.is" -> openAt((int) said.get(0)).equals(Set.of(digit(said.get(1))));
            case "why.known.peg.not" -> Collections.disjoint(openAt((int) said.get(0)), digits(said.get(1)));
            case "why.code.only" -> said.equals(codes);
            case "why.code.contradicts" -> contradicts(said, state.clues().get((int) said.get(1) - 1));
            case "why.code.reordered" ->
                sorted(guess)
                                .equals(sorted(
                                        state.clues().get((int) said.get(0) - 1).guess()))
                        && codes.stream()
                                .map(code -> code.answer(guess))
                                .allMatch(keys -> said.get(1).equals(keys.black() + keys.white()));
            case "why.code.repeated" ->
                state.clues().get((int) said.get(1) - 1).guess().equals(guess);
            case "why.code.question" -> said.equals(List.of(advised)) && !codes.contains(advised);
            case "why.code.gamble" -> said.equals(List.of(guess, all)) && shows(MastermindHabit.GAMBLED);
            case "why.change.method" -> followsTheMethod(advised);
            case "why.code.few", "why.code.many" -> said.equals(List.of(colours(guess), smallest, colours(smallest)));
            case "why.code.nothing-new" ->
                said.get(0).equals(smallest) && digits(said.get(1)).equals(fresh(smallest));
            case "why.code.missing" ->
                named(said.get(0)).stream().allMatch(this::isMissing)
                        && said.get(1).equals((int) guess.digits()
                                .chars()
                                .filter(peg -> named(said.get(0)).contains((char) peg))
                                .count())
                        && smallest.digits().chars().noneMatch(peg -> isMissing((char) peg));
            case "why.code.misplaced" -> isOnlyInTheGuess(said, 0);
            case "why.code.settled" -> isOnlyInTheGuess(said, all);
            case "why.could-win" ->
                said.equals(List.of(advised, all)) && codes.contains(advised) && !codes.contains(guess);
            case "why.last-chance" -> said.equals(List.of(all)) && state.guessesLeft() == 1 && codes.contains(guess);
            default -> holdsOfTheSplit(claim.key(), said, all);
        };
    }

    private boolean holdsOfTheSplit(String key, List<Object> said, int all) {
        int groups = sizes(guess).size();
        return switch (key) {
            case "why.split.certain" -> groups == 1 && said.equals(List.of(all, advised, worst(advised)));
            case "why.split.apart" ->
                worst(advised) == 1 && worst(guess) > 1 && said.equals(List.of(advised, worst(guess), all));
            case "why.split.worst" ->
                worst(guess) > worst(advised) && said.equals(List.of(worst(guess), all, advised, worst(advised)));
            case "why.split.groups" ->
                groups < sizes(advised).size()
                        && said.equals(
                                List.of(all, groups, advised, sizes(advised).size()));
            case "why.split.average" ->
                average(guess) > average(advised)
                        && said.equals(List.of(
                                SplitWording.roughly(average(guess)),
                                all,
                                advised,
                                SplitWording.roughly(average(advised))));
            case "why.merit.possible" -> codes.contains(guess);
            case "why.merit.question" -> !codes.contains(guess);
            case "why.merit.apart" -> groups == all;
            case "why.merit.groups" -> said.equals(List.of(all, groups, worst(guess)));
            default -> false;
        };
    }

    private boolean contradicts(List<Object> said, Clue row) {
        Feedback supposed = guess.answer(row.guess());
        return !supposed.equals(row.feedback())
                && said.equals(List.of(
                        guess, said.get(1), supposed.message(), row.feedback().message()));
    }

    /** Whether so many codes share the named peg of the guess, and the same is true of no peg of its smallest change. */
    private boolean isOnlyInTheGuess(List<Object> said, int sharing) {
        int named = (int) said.get(1) - 1;
        return guess.digits().charAt(named) == digit(said.get(0))
                && sharing(guess, named) == sharing
                && IntStream.range(0, smallest.pegs())
                        .noneMatch(peg -> sharing(smallest, peg) == sharing
                                && !isMissing(smallest.digits().charAt(peg)));
    }

    private long sharing(Code code, int peg) {
        return codes.stream()
                .filter(other -> other.colourAt(peg) == code.colourAt(peg))
                .count();
    }

    private boolean followsTheMethod(Code code) {
        int most = codes.stream().mapToInt(Truth::colours).max().orElseThrow();
        boolean opensWithAPair = state.clues().isEmpty() && state.board().repeats();
        return codes.contains(code) && colours(code) == (opensWithAPair ? Math.min(most, code.pegs() - 1) : most);
    }

    private boolean reorders(Code code) {
        return state.clues().stream().anyMatch(row -> sorted(row.guess()).equals(sorted(code)));
    }

    private static List<Integer> sorted(Code code) {
        return code.digits().chars().sorted().boxed().toList();
    }

    /** The colours in a phrase such as "red and blue". */
    private static List<Character> named(Object phrase) {
        String words = Translator.of(Language.EN).say((Message) phrase);
        return IntStream.range(0, Board.MAX_COLOURS)
                .filter(colour -> words.contains(Translator.of(Language.EN).say(Code.colourName(colour))))
                .mapToObj(Code.DIGITS::charAt)
                .toList();
    }

    private Set<Character> openAt(int peg) {
        return codes.stream().map(code -> code.digits().charAt(peg - 1)).collect(Collectors.toSet());
    }

    private static List<Character> digits(Object colours) {
        return ((List<?>) colours).stream().map(Truth::digit).toList();
    }

    private static char digit(Object colour) {
        return Code.DIGITS.charAt(IntStream.range(0, Board.MAX_COLOURS)
                .mapToObj(Names::colour)
                .toList()
                .indexOf(colour));
    }

    private boolean isMissing(char colour) {
        return codes.stream().allMatch(code -> code.digits().indexOf(colour) < 0);
    }

    private List<Character> fresh(Code code) {
        return code.digits()
                .chars()
                .distinct()
                .mapToObj(colour -> (char) colour)
                .filter(colour -> !isMissing(colour)
                        && state.clues().stream()
                                .allMatch(row -> row.guess().digits().indexOf(colour) < 0))
                .toList();
    }

    private static int colours(Code code) {
        return (int) code.digits().chars().distinct().count();
    }

    List<Integer> sizes(Code code) {
        return codes.stream().collect(Collectors.groupingBy(secret -> secret.answer(code))).values().stream()
                .map(List::size)
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    private int worst(Code code) {
        return sizes(code).get(0);
    }

    private double average(Code code) {
        double squares = sizes(code).stream().mapToInt(size -> size * size).sum();
        return (squares - (codes.contains(code) ? 1 : 0)) / codes.size();
    }
}
