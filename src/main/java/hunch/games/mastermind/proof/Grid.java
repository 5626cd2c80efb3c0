package hunch.games.mastermind.proof;

import hunch.games.mastermind.Board;
import java.util.ArrayList;
import java.util.List;

/**
 * What is known about the code, as a player would mark it on a grid of colour by peg. It holds the facts that it was
 * given and what can be counted off the grid, and draws no other conclusion. Immutable.
 */
public final class Grid {
    // Each colour has one bit for each peg in every set below.
    private static final int FIELD = Board.MAX_PEGS;
    private static final long ONE_COLOUR = (1L << FIELD) - 1;
    private static final long FIRST_PEG = ((1L << (FIELD * Board.MAX_COLOURS)) - 1) / ONE_COLOUR;

    private final Questions questions;
    private final Board board;
    private final long placed;
    private final long crossed;

    /** Bit n: the colour was said to appear more than n times. */
    private final long moreThan;

    /** Bit n: the colour was said to appear at most n times. */
    private final long atMost;

    private Grid(Questions questions, long placed, long crossed, long moreThan, long atMost) {
        this.questions = questions;
        this.board = questions.board();
        this.placed = placed;
        this.crossed = crossed;
        this.moreThan = moreThan;
        this.atMost = atMost;
    }

    public static Grid blank(Board board) {
        return new Grid(Questions.on(board), 0, 0, 0, 0);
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
                new Grid(questions, placed | cell, crossed | ((FIRST_PEG << fact.number()) ^ cell), moreThan, atMost);
            case IS_NOT -> new Grid(questions, placed, crossed | cell, moreThan, atMost);
            case AT_LEAST -> new Grid(questions, placed, crossed, moreThan | below, atMost);
            case AT_MOST ->
                new Grid(
                        questions,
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

    /** The fewest times that the colour can appear. */
    public int least(int colour) {
        return Math.max(count(moreThan, colour), count(placed, colour));
    }

    /** The most times that the colour can appear. */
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

    /** The marks from which a fact that holds is read: itself, the pegs that were counted, or none for a rule. */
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

    /** Whether the fact holds without any counting. */
    boolean isMarked(Fact fact) {
        return holds(fact) && marksFor(fact).equals(List.of(fact));
    }

    /** "Peg 1 is this colour", "peg 2 is this colour", and so on. */
    List<Fact> places(int colour) {
        return questions.byColour().get(colour);
    }

    /** "This peg is red", "this peg is yellow", and so on. */
    List<Fact> colours(int peg) {
        return questions.byPeg().get(peg);
    }

    /** "At least one red", "at least two", and so on for every colour. A code makes one true for each of its pegs. */
    List<Fact> amounts() {
        return questions.amounts();
    }

    /** The places whose colour is known, each as a fact. */
    List<Fact> placed() {
        List<Fact> facts = new ArrayList<>();
        for (long left = placed; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            facts.add(Fact.is(bit % FIELD, bit / FIELD));
        }
        return facts;
    }

    /** Both answers to everything that is not known yet. */
    List<Fact> unsettled() {
        List<Fact> claims = open(
                Claims.both(questions.byPeg().stream().flatMap(List::stream).toList(), amounts()));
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

    /** The opposites of the claims that are ruled out. */
    List<Fact> denials(List<Fact> claims) {
        return sure(Fact.opposites(claims));
    }
}
