package hunch.games.mastermind.proof;

import hunch.base.Message;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** States facts in as few clauses as a person would: "places 1 and 2 are not red or green". */
final class Clauses {
    private Clauses() {}

    static Message of(List<Fact> facts) {
        return joined(each(facts));
    }

    static Message joined(List<Message> clauses) {
        return Names.joined("proof.also", clauses);
    }

    static List<Message> each(List<Fact> all) {
        List<Fact> facts = Fact.strongest(all);
        List<Message> clauses = new ArrayList<>();
        for (List<Fact> same : grouped(ofKind(Fact.Kind.IS, facts), Fact::colour)) {
            clauses.add(Message.of(
                    "proof.fact.is",
                    Names.places(same),
                    Names.colour(same.get(0).colour()),
                    same.size()));
        }
        clauses.addAll(amounts(Claims.where(facts, fact -> !fact.isAboutAPeg())));
        clauses.addAll(crossings(ofKind(Fact.Kind.IS_NOT, facts)));
        return clauses;
    }

    private static List<Message> crossings(List<Fact> facts) {
        Collection<List<Fact>> byColour = grouped(facts, fact -> Names.places(Claims.about(fact.colour(), facts)));
        Collection<List<Fact>> byPeg =
                grouped(facts, fact -> Names.colours(Claims.where(facts, other -> other.number() == fact.number())));
        return (byPeg.size() <= byColour.size() ? byPeg : byColour)
                .stream().map(Clauses::crossing).toList();
    }

    private static Message crossing(List<Fact> block) {
        int pegs = grouped(block, Fact::number).size();
        return Message.of("proof.fact.is-not", Names.places(block), Names.none(Names.each(block)), pegs);
    }

    /** A statement of how often a colour appears, such as "exactly twice". Colours with equal ones share a clause. */
    private record Amount(String kind, int times) {}

    private static List<Message> amounts(List<Fact> facts) {
        List<Message> clauses = new ArrayList<>();
        for (List<Fact> same : grouped(facts, fact -> amount(fact, facts))) {
            Amount amount = amount(same.get(0), facts);
            List<Message> colours = Names.each(same);
            clauses.add(
                    amount.times == 0
                            ? Message.of("proof.fact.absent", Names.none(colours))
                            : Message.of(
                                    (colours.size() == 1 ? "proof.fact." : "proof.each.") + amount.kind,
                                    Names.all(colours),
                                    Names.times(amount.times)));
        }
        return clauses;
    }

    private static Amount amount(Fact fact, List<Fact> facts) {
        int times = fact.number();
        if (times == 0) {
            return new Amount("absent", 0);
        }
        if (facts.contains(Fact.atLeast(fact.colour(), times)) && facts.contains(Fact.atMost(fact.colour(), times))) {
            return new Amount("exactly", times);
        }
        if (fact.kind() == Fact.Kind.AT_MOST) {
            return new Amount("at-most", times);
        }
        return new Amount(times == 1 ? "present" : "at-least", times);
    }

    private static List<Fact> ofKind(Fact.Kind kind, List<Fact> facts) {
        return facts.stream()
                .filter(fact -> fact.kind() == kind)
                .sorted(Comparator.comparingInt(Fact::number))
                .toList();
    }

    private static <K> Collection<List<Fact>> grouped(List<Fact> facts, Function<Fact, K> by) {
        return facts.stream()
                .collect(Collectors.groupingBy(by, LinkedHashMap::new, Collectors.toList()))
                .values();
    }
}
