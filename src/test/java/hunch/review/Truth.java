package hunch.review;

import hunch.base.Message;
import java.util.List;

/** The facts of one position, worked out from the rules of the game without its coach. */
public interface Truth {
    /** Lists every legal move. */
    List<String> moves();

    /** Counts the pegs or dice in which two moves differ, or gives the distance between two numbers. */
    int changes(String move, String other);

    boolean followsMethod(String move);

    /** Returns whether {@code move} breaks the tip of the habit with the id {@code habit}, as the tip is worded. */
    boolean breaks(String habit, String move);

    /** Returns whether {@code sentence} is true of {@code move}, which the card sets beside {@code better}. */
    boolean holds(Message sentence, String move, String better);
}
