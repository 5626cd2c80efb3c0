package hunch.games.mastermind.proof;

import hunch.games.mastermind.Board;
import java.util.ArrayList;
import java.util.List;

/**
 * The known facts about the code, as a player would mark them on a grid of colours by pegs. A grid holds the facts that
 * it was given and those that follow by counting its marks, and draws no other conclusion. Immutable.
 */
public final class Grid {
    // Each long below is a bit set with FIELD bits for each colour, one for each peg.
    private static final int FIELD = Board.MAX_PEGS;
    private static final long ONE_COLOUR = (1L << FIELD) - 1;
    private static final long FIRST_PEG = ((1L << (FIELD * Board.MAX_COLOURS)) - 1) / ONE_COLOUR;

    private final BoardClaims boardClaims;
    private final Board board;
    private final long placed;
    private final long crossed;

    /** Bit n of a colour's field is set if a given fact says that the colour appears more than n times. */
    private final long moreThan;

    /** Bit n of a colour's field is set if a given fact says that the colour appears at most n times. */
    private final long atMost;

    private Grid(BoardClaims boardClaims, long placed, long crossed, long moreThan, long atMost) {
        this.boardClaims = boardClaims;
        this.board = boardClaims.board();
        this.placed = placed;
        this.crossed = crossed;
        this.moreThan = moreThan;
        this.atMost = atMost;
    }

    public static Grid blank(Board board) {
        return new Grid(BoardClaims.on(board), 0, 0, 0, 0);
    }

    public Board board() {
        return board;
    }

    public Grid with(List<Fact> facts) {
        Grid grid = this;
        for (Fact fact : facts) {
            grid = grid.with(fact);
        }
        return grid;
    }

    public Grid with(Fact fact) {
        int start = fact.colour() * FIELD;
        long cell = 1L << (start + fact.number());
        long below = cell - (1L << start);
        long colour = ONE_COLOUR << start;
        return switch (fact.kind()) {
            case IS ->
                new Grid(boardClaims, placed | cell, crossed | ((FIRST_PEG << fact.number()) ^ cell), moreThan, atMost);
            case IS_NOT -> new Grid(boardClaims, placed, crossed | cell, moreThan, atMost);
            case AT_LEAST -> new Grid(boardClaims, placed, crossed, moreThan | below, atMost);
            case AT_MOST ->
                new Grid(
                        boardClaims,
                        placed,
                        fact.saysAbsent() ? crossed | colour : crossed,
                        moreThan,
                        atMost | (colour ^ below));
        };
    }

    public boolean holds(Fact fact) {
        return switch (fact.kind()) {
            case IS -> is(fact.number(), fact.colour());
            case IS_NOT -> !canBe(fact.number(), fact.colour());
            case AT_LEAST -> least(fact.colour()) >= fact.number();
            case AT_MOST -> most(fact.colour()) <= fact.number();
        };
    }

    public boolean rulesOut(Fact fact) {
        return holds(fact.opposite());
    }

    public boolean is(int peg, int colour) {
        return (placed >>> (colour * FIELD + peg) & 1) != 0;
    }

    public boolean canBe(int peg, int colour) {
        return (crossed >>> (colour * FIELD + peg) & 1) == 0;
    }

    /** Returns the fewest times that {@code colour} can appear in the code. */
    public int least(int colour) {
        return Math.max(count(moreThan, colour), count(placed, colour));
    }

    /** Returns the most times that {@code colour} can appear in the code. */
    public int most(int colour) {
        return Math.min(mostAsSaid(colour), board.pegs() - count(crossed, colour));
    }

    private int mostAsSaid(int colour) {
        return Math.min(mostByTheRules(), board.pegs() - count(atMost, colour));
    }

    private int mostByTheRules() {
        return board.repeats() ? board.pegs() : 1;
    }

    private int count(long set, int colour) {
        return Long.bitCount((set >>> (colour * FIELD)) & ((1L << board.pegs()) - 1));
    }

    /**
     * Returns the marks that show {@code fact}, which must hold: the fact itself if it is marked, the peg marks that
     * were counted to get it, or none if the rules of the game already imply it.
     */
    List<Fact> marksFor(Fact fact) {
        int colour = fact.colour();
        if (fact.kind() == Fact.Kind.AT_LEAST && count(moreThan, colour) < fact.number()) {
            return sure(places(colour)).subList(0, fact.number());
        }
        if (fact.kind() == Fact.Kind.AT_MOST && mostAsSaid(colour) > fact.number()) {
            return denials(places(colour)).subList(0, board.pegs() - fact.number());
        }
        boolean empty = fact.kind() == Fact.Kind.AT_LEAST
                ? fact.number() == 0
                : fact.kind() == Fact.Kind.AT_MOST && fact.number() >= mostByTheRules();
        return empty ? List.of() : List.of(fact);
    }

    /** Returns whether {@code fact} is marked on the grid directly, so that it holds without any counting. */
    boolean isMarked(Fact fact) {
        return holds(fact) && marksFor(fact).equals(List.of(fact));
    }

    /** Returns the claims "peg 1 is {@code colour}", "peg 2 is {@code colour}", and so on. */
    List<Fact> places(int colour) {
        return boardClaims.byColour().get(colour);
    }

    /** Returns the claims "{@code peg} is red", "{@code peg} is yellow", and so on. */
    List<Fact> colours(int peg) {
        return boardClaims.byPeg().get(peg);
    }

    /**
     * Returns the claims "at least one red", "at least two reds", and so on for every colour. Any code makes exactly as
     * many of them true as it has pegs.
     */
    List<Fact> amounts() {
        return boardClaims.amounts();
    }

    /** Returns one {@code IS} fact for each place whose colour is known. */
    List<Fact> placed() {
        List<Fact> facts = new ArrayList<>();
        for (long left = placed; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            facts.add(Fact.is(bit % FIELD, bit / FIELD));
        }
        return facts;
    }

    /** Returns every claim that is still undecided, and the opposite of each. */
    List<Fact> unsettled() {
        List<Fact> claims = open(
                Claims.both(boardClaims.byPeg().stream().flatMap(List::stream).toList(), amounts()));
        return Claims.both(claims, Fact.opposites(claims));
    }

    List<Fact> sure(List<Fact> claims) {
        return Claims.where(claims, this::holds);
    }

    List<Fact> possible(List<Fact> claims) {
        return Claims.where(claims, claim -> !rulesOut(claim));
    }

    List<Fact> open(List<Fact> claims) {
        return Claims.where(claims, claim -> !holds(claim) && !rulesOut(claim));
    }

    /** Returns the opposite of each of {@code claims} that this grid rules out. */
    List<Fact> denials(List<Fact> claims) {
        return sure(Fact.opposites(claims));
    }
}
