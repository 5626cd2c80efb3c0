package hunch.play.friends;

import hunch.base.Message;
import hunch.play.codes.Chat;
import java.util.List;
import java.util.Optional;

/**
 * The report of what the league did with the cards of a chat.
 *
 * @param added the cards that brought a round which was missing
 * @param known the number of signed cards that brought nothing new
 * @param own the number of the local player's cards, which are passed over
 * @param unsigned the cards that were not kept because they have no name
 * @param problems a message for each code that was left out, with the reason
 */
public record CardsAdded(List<Chat.Card> added, int known, int own, List<Chat.Card> unsigned, List<Message> problems) {
    /** Returns whether the chat held no card that counts, new or not. */
    public boolean foundNothing() {
        return added.isEmpty() && known == 0 && own == 0 && unsigned.isEmpty();
    }

    /** Returns the chat's card if it had just one, and that one is unsigned. */
    public Optional<Chat.Card> loneUnsigned() {
        return unsigned.size() == 1 && added.isEmpty() && known == 0 && own == 0
                ? Optional.of(unsigned.get(0))
                : Optional.empty();
    }
}
