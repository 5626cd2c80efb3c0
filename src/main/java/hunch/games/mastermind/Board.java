package hunch.games.mastermind;

import hunch.core.Message;
import hunch.core.Result;
import hunch.core.SeededRandom;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A variant of Mastermind. Without repeats, no colour may appear twice in the code or in a guess. */
public record Board(int pegs, int colours, int guesses, boolean repeats) {
    public static final int MIN_PEGS = 2;
    public static final int MAX_PEGS = 6;
    public static final int MIN_COLOURS = 2;
    public static final int MAX_COLOURS = 10;
    public static final int MAX_GUESSES = 12;

    public static final Board EASY = new Board(4, 6, 12, false);
    public static final Board CLASSIC = new Board(4, 6, 12, true);
    public static final Board HARD = new Board(5, 8, 12, true);

    /** The ids of the boards that have a name, from easy to hard. */
    public static final List<String> NAMES = List.of("easy", "classic", "hard");

    private static final List<Board> NAMED = List.of(EASY, CLASSIC, HARD);

    public Board {
        if (fault(pegs, colours, guesses, repeats).isPresent()) {
            throw new IllegalArgumentException(pegs + "x" + colours + "-" + guesses);
        }
    }

    /** Why these numbers make no board, if they do not. */
    public static Optional<Message> fault(int pegs, int colours, int guesses, boolean repeats) {
        if (pegs < MIN_PEGS || pegs > MAX_PEGS) {
            return Optional.of(Message.of("mastermind.board.bad.pegs", MIN_PEGS, MAX_PEGS));
        }
        if (colours < MIN_COLOURS || colours > MAX_COLOURS) {
            return Optional.of(Message.of("mastermind.board.bad.colours", MIN_COLOURS, MAX_COLOURS));
        }
        if (guesses < 1 || guesses > MAX_GUESSES) {
            return Optional.of(Message.of("mastermind.board.bad.guesses", 1, MAX_GUESSES));
        }
        return repeats || colours >= pegs
                ? Optional.empty()
                : Optional.of(Message.of("mastermind.board.bad.few-colours"));
    }

    /** The board with this id, which must be one of the game's variants. */
    public static Board of(String id) {
        return NAMES.contains(id) ? NAMED.get(NAMES.indexOf(id)) : Objects.requireNonNull(Every.BY_ID.get(id), id);
    }

    static boolean exists(String id) {
        return NAMES.contains(id) || Every.BY_ID.containsKey(id);
    }

    static List<String> ids() {
        return List.copyOf(Every.BY_ID.keySet());
    }

    /** Its name, or else its numbers: {@code 5x7-10}, or {@code 5x7-10-unique} without repeats. */
    public String id() {
        // Compared as text: a record's own equals takes tens of milliseconds to link, and the menu needs this.
        for (int named = 0; named < NAMED.size(); named++) {
            if (NAMED.get(named).numbers().equals(numbers())) {
                return NAMES.get(named);
            }
        }
        return numbers();
    }

    private String numbers() {
        return pegs + "x" + colours + "-" + guesses + (repeats ? "" : "-unique");
    }

    /** Rejects the first digit that is none of this board's colours. */
    public Result<String> checkColours(String digits) {
        String palette = Code.DIGITS.substring(0, colours);
        OptionalInt unknown =
                digits.codePoints().filter(digit -> palette.indexOf(digit) < 0).findFirst();
        return unknown.isPresent()
                ? Result.reject("mastermind.refuse.colour", Character.toString(unknown.getAsInt()), digitRange())
                : Result.accept(digits);
    }

    /** Reads a guess or a secret that is legal on this board. */
    public Result<Code> code(String digits) {
        return checkColours(digits).then(this::checkShape);
    }

    private Result<Code> checkShape(String digits) {
        if (digits.length() != pegs) {
            return Result.reject("mastermind.refuse.length", pegs, digits.length());
        }
        if (!repeats && digits.chars().distinct().count() < pegs) {
            return Result.reject("mastermind.refuse.repeat");
        }
        return Result.accept(new Code(digits));
    }

    /** What to think of when the computer guesses. */
    public Message breakerRules() {
        return Message.of("mastermind.breaker.rules", pegs, colours, repeatsRule());
    }

    /** "Colours: 1 red, 2 yellow", and so on. */
    public Message legend() {
        return Message.of(
                "mastermind.colours",
                IntStream.range(0, colours)
                        .mapToObj(colour -> Message.of("pair", Code.DIGITS.charAt(colour), Code.colourName(colour)))
                        .toList());
    }

    public List<Message> colourNames() {
        return IntStream.range(0, colours).mapToObj(Code::colourName).toList();
    }

    Message repeatsRule() {
        return Message.of(repeats ? "mastermind.repeats" : "mastermind.no-repeats");
    }

    /** The keys of this board's colours: "1-6". */
    public String digitRange() {
        return colours == MAX_COLOURS ? "0-9" : "1-" + colours;
    }

    /** A legal code, each equally likely. */
    public Code draw(SeededRandom random) {
        StringBuilder bag = new StringBuilder(Code.DIGITS.substring(0, colours));
        StringBuilder digits = new StringBuilder();
        while (digits.length() < pegs) {
            int drawn = random.below(bag.length());
            digits.append(bag.charAt(drawn));
            if (!repeats) {
                bag.deleteCharAt(drawn);
            }
        }
        return new Code(digits.toString());
    }

    /** Whether {@link #draw} would give this code. It stops at the first peg that differs. */
    Predicate<SeededRandom> drawing(Code code) {
        int[] placesInBag = new int[pegs];
        for (int peg = 0; peg < pegs; peg++) {
            int colour = code.colourAt(peg);
            long takenOut = repeats
                    ? 0
                    : IntStream.range(0, peg)
                            .filter(earlier -> code.colourAt(earlier) < colour)
                            .count();
            placesInBag[peg] = colour - (int) takenOut;
        }
        return random -> {
            int peg = 0;
            while (peg < pegs && random.below(repeats ? colours : colours - peg) == placesInBag[peg]) {
                peg++;
            }
            return peg == pegs;
        };
    }

    /** A class of its own, so that the thousand custom boards are listed only when one is needed. */
    private static final class Every {
        static final Map<String, Board> BY_ID = new LinkedHashMap<>();

        static {
            NAMED.forEach(board -> BY_ID.put(board.id(), board));
            for (int pegs = MIN_PEGS; pegs <= MAX_PEGS; pegs++) {
                for (int colours = MIN_COLOURS; colours <= MAX_COLOURS; colours++) {
                    for (int guesses = 1; guesses <= MAX_GUESSES; guesses++) {
                        add(pegs, colours, guesses, true);
                        add(pegs, colours, guesses, false);
                    }
                }
            }
        }

        private static void add(int pegs, int colours, int guesses, boolean repeats) {
            if (fault(pegs, colours, guesses, repeats).isEmpty()) {
                Board board = new Board(pegs, colours, guesses, repeats);
                BY_ID.putIfAbsent(board.id(), board);
            }
        }
    }
}
