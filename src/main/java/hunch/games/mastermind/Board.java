package hunch.games.mastermind;

import hunch.base.Message;
import hunch.base.Result;
import hunch.base.SeededRandom;
import hunch.core.Variant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A variant of Mastermind. Without repeats, no colour may appear twice in the code or in a guess. */
public record Board(int pegs, int colours, int guesses, boolean repeats) implements Variant<MastermindState> {
    public static final int MIN_PEGS = 2;
    public static final int MAX_PEGS = 6;
    public static final int MIN_COLOURS = 2;
    public static final int MAX_COLOURS = 10;
    public static final int MAX_GUESSES = 12;

    public static final Board EASY = new Board(4, 6, 12, false);
    public static final Board CLASSIC = new Board(4, 6, 12, true);
    public static final Board HARD = new Board(5, 8, 12, true);

    /** The boards that have a name, from easy to hard. */
    public static final List<Board> NAMED = List.of(EASY, CLASSIC, HARD);

    private static final List<String> NAMES = List.of("easy", "classic", "hard");
    private static final int EXAMPLE_ROWS = 3;

    public Board {
        if (fault(pegs, colours, guesses, repeats).isPresent()) {
            throw new IllegalArgumentException(pegs + "x" + colours + "-" + guesses);
        }
    }

    /** Returns the board with these settings, or a rejection that says which setting is not allowed. */
    public static Result<Board> of(int pegs, int colours, int guesses, boolean repeats) {
        return fault(pegs, colours, guesses, repeats)
                .<Result<Board>>map(Result.Rejected::new)
                .orElseGet(() -> Result.accept(new Board(pegs, colours, guesses, repeats)));
    }

    private static Optional<Message> fault(int pegs, int colours, int guesses, boolean repeats) {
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

    /**
     * Returns every board, the named ones first. Game codes store an index into this list, so its order must never
     * change.
     */
    public static List<Board> all() {
        Set<Board> boards = new LinkedHashSet<>(NAMED);
        for (int pegs = MIN_PEGS; pegs <= MAX_PEGS; pegs++) {
            for (int colours = MIN_COLOURS; colours <= MAX_COLOURS; colours++) {
                for (int guesses = 1; guesses <= MAX_GUESSES; guesses++) {
                    boards.add(new Board(pegs, colours, guesses, true));
                    if (colours >= pegs) {
                        boards.add(new Board(pegs, colours, guesses, false));
                    }
                }
            }
        }
        return List.copyOf(boards);
    }

    @Override
    public String gameId() {
        return "mastermind";
    }

    /**
     * Returns the board's name or, for a custom board, its settings: {@code 5x7-10}, or {@code 5x7-10-unique} without
     * repeats.
     */
    @Override
    public String id() {
        return NAMED.contains(this)
                ? NAMES.get(NAMED.indexOf(this))
                : pegs + "x" + colours + "-" + guesses + (repeats ? "" : "-unique");
    }

    @Override
    public Message title() {
        return NAMED.contains(this)
                ? Message.of("variant." + id())
                : Message.of(repeats ? "mastermind.custom" : "mastermind.custom.unique", pegs, colours, guesses);
    }

    @Override
    public Message shortTitle() {
        return NAMED.contains(this) ? title() : Message.verbatim(pegs + "×" + colours);
    }

    @Override
    public Message rules() {
        return Message.of("mastermind.rules", pegs, colours, guesses, repeatsRule());
    }

    @Override
    public MastermindState start(SeededRandom random) {
        return MastermindState.after(this, draw(random), List.of());
    }

    @Override
    public List<String> moves() {
        return new AllCodes(pegs, colours);
    }

    @Override
    public MastermindState example() {
        SeededRandom random = new SeededRandom(colours);
        Code secret = draw(random);
        Stream<Code> misses = Stream.generate(() -> draw(random)).filter(guess -> !guess.equals(secret));
        return MastermindState.after(
                this, secret, misses.limit(Math.min(EXAMPLE_ROWS, guesses) - 1).toList());
    }

    /** Accepts {@code digits} if each is a colour of this board, and otherwise names the first that is not. */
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

    /** Returns the list of the colours with their digits, such as "Colours: 1 red, 2 yellow". */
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

    public Message repeatsRule() {
        return Message.of(repeats ? "mastermind.repeats" : "mastermind.no-repeats");
    }

    /** Returns the range of the digits for this board's colours, such as "1-6". */
    public String digitRange() {
        return colours == MAX_COLOURS ? "0-9" : "1-" + colours;
    }

    /** Draws a random legal code. All legal codes are equally likely. */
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

    /**
     * Returns a test of whether {@link #draw} would produce {@code code} from a given generator. The test stops at the
     * first peg that differs.
     */
    public Predicate<SeededRandom> drawsSecret(Code code) {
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
}
