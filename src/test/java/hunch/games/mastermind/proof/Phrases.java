package hunch.games.mastermind.proof;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Message;
import hunch.games.mastermind.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the parts of a sentence back into pegs, colours and facts, knowing only what the words say. */
final class Phrases {
    private Phrases() {}

    static int number(Message message, int detail) {
        return (int) message.details().get(detail);
    }

    static Message part(Message message, int detail) {
        return (Message) message.details().get(detail);
    }

    private static Stream<Object> leaves(Object phrase) {
        if (phrase instanceof List<?> list) {
            return list.stream().flatMap(Phrases::leaves);
        }
        return phrase instanceof Message message
                        && message.key().matches("proof\\.(and|also|or|nor|nor\\.item|(at-)?places?)")
                ? leaves(message.details())
                : Stream.of(phrase);
    }

    static List<Message> items(Message list) {
        return leaves(list).map(Message.class::cast).toList();
    }

    static List<Integer> pegs(Message phrase) {
        return leaves(phrase).map(peg -> (int) peg - 1).toList();
    }

    static int colour(Message name) {
        assertThat(name.key()).startsWith("proof.colour.");
        return Code.DIGITS.indexOf(name.key().charAt(name.key().length() - 1));
    }

    private static int ending(Message word) {
        return word.key().charAt(word.key().length() - 1) - '0';
    }

    /** "red twice and a second blue" is the first red, the second red and the second blue. */
    static List<Fact> amounts(Message phrase) {
        List<Fact> amounts = new ArrayList<>();
        for (Message item : items(phrase)) {
            if (item.key().equals("proof.repeated")) {
                IntStream.rangeClosed(1, ending(part(item, 1)))
                        .forEach(times -> amounts.add(Fact.atLeast(colour(part(item, 0)), times)));
            } else {
                amounts.add(
                        item.key().startsWith("proof.nth.")
                                ? Fact.atLeast(colour(part(item, 0)), ending(item))
                                : Fact.atLeast(colour(item), 1));
            }
        }
        return amounts;
    }

    static List<Fact> facts(Message clauses) {
        List<Fact> facts = new ArrayList<>();
        for (Message clause : items(clauses)) {
            String kind = clause.key().replaceFirst("proof.(fact|each).", "");
            if (kind.startsWith("is")) {
                List<Integer> pegs = pegs(part(clause, 0));
                assertThat(number(clause, 2)).as("the verb agrees").isEqualTo(pegs.size());
                for (Message name : items(part(clause, 1))) {

                    pegs.forEach(peg ->
                            facts.add(kind.equals("is") ? Fact.is(peg, colour(name)) : Fact.isNot(peg, colour(name))));
                }
            } else {
                items(part(clause, 0)).forEach(name -> facts.addAll(amount(kind, colour(name), clause)));
            }
        }
        return facts;
    }

    private static List<Fact> amount(String kind, int colour, Message clause) {
        return switch (kind) {
            case "absent" -> List.of(Fact.atMost(colour, 0));
            case "present" -> List.of(Fact.atLeast(colour, 1));
            case "at-least" -> List.of(Fact.atLeast(colour, ending(part(clause, 1))));
            case "at-most" -> List.of(Fact.atMost(colour, ending(part(clause, 1))));
            case "exactly" -> Claims.both(amount("at-least", colour, clause), amount("at-most", colour, clause));
            default -> throw new AssertionError(kind);
        };
    }
}
