package hunch.games.mastermind.proof;

import hunch.base.Lists;
import hunch.base.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** Turns an inference, with any trials nested in it, into short lines that give the conclusion before the reason. */
final class Wording {
    /** The most names and numbers in one line. A line with more could exceed forty words, so it is split. */
    static final int MOST_ITEMS = 11;

    private final List<ProofLine> lines = new ArrayList<>();

    /** The prefix for the numbers of nested cases, such as "2." while the second case is being written. */
    private String inCase = "";

    private Wording() {}

    static List<ProofLine> of(Inference inference) {
        Wording wording = new Wording();
        wording.add(inference, 0, List.of());
        return List.copyOf(wording.lines);
    }

    private void add(Inference inference, int depth, List<Fact> supposed) {
        if (inference.reason() instanceof Reason.Pattern pattern) {
            addPattern(inference, pattern, depth, supposed);
        } else if (inference.reason() instanceof Reason.Trial trial) {
            addTrial(
                    Message.of(
                            "proof.suppose",
                            Clauses.of(inference.facts()),
                            trial.supposition().clause()),
                    trial,
                    depth,
                    supposed);
        } else if (inference.reason() instanceof Reason.EveryCaseFails cases) {
            lines.add(new ProofLine(
                    depth,
                    Message.of("proof.cases", cases.trials().size()),
                    List.of(),
                    supposed,
                    List.of(),
                    List.of()));
            String outer = inCase;
            for (int index = 0; index < cases.trials().size(); index++) {
                Reason.Trial trial = (Reason.Trial) cases.trials().get(index).reason();
                String number = outer + (index + 1);
                inCase = number + ".";
                addTrial(Message.of("proof.case", number, trial.supposition().clause()), trial, depth, supposed);
            }
            inCase = outer;
        }
    }

    private void addTrial(Message opening, Reason.Trial trial, int depth, List<Fact> outer) {
        lines.add(new ProofLine(depth, opening, List.of(), outer, List.of(), List.of(trial.supposition())));
        List<Fact> supposed = Lists.plus(outer, trial.supposition());
        for (Inference link : trial.chain()) {
            add(link, depth + 1, supposed);
            supposed = Claims.both(supposed, link.facts());
        }
    }

    private void addPattern(Inference inference, Reason.Pattern pattern, int depth, List<Fact> supposed) {
        List<Message> conclusions =
                inference.facts().isEmpty() ? List.of(Message.of("proof.impossible")) : Clauses.each(inference.facts());
        List<Message> recalled = Clauses.each(pattern.recalled());
        Message reason = pattern.clause().get();
        String key = depth > 0 && !inference.facts().isEmpty() ? "proof.line.then" : "proof.line";
        Message whole = Message.of(
                key,
                Clauses.joined(conclusions),
                recalled.isEmpty() ? reason : Message.of("proof.given", reason, Clauses.joined(recalled)));
        ObjIntConsumer<Message> adder = (text, indent) -> lines.add(new ProofLine(
                depth + indent, text, inference.rowNumbers(), supposed, inference.premises(), inference.facts()));
        if (items(whole) <= MOST_ITEMS) {
            adder.accept(whole, 0);
            return;
        }
        List<Message> sentences = items(conclusions) <= MOST_ITEMS ? List.of(Clauses.joined(conclusions)) : conclusions;
        sentences.forEach(conclusion -> adder.accept(Message.of("proof.sentence", conclusion), 0));
        adder.accept(Message.of("proof.because", reason), 1);
        recalled.forEach(fact -> adder.accept(Message.of("proof.recalled", fact), 1));
    }

    /**
     * Counts the names and numbers in {@code detail}, a message or one of its arguments. This stands in for a count of
     * words, which would depend on the language.
     */
    static int items(Object detail) {
        if (detail instanceof Message message) {
            return Math.max(1, items(message.details())) + extraItems(message.key());
        }
        return detail instanceof List<?> list
                ? list.stream().mapToInt(Wording::items).sum()
                : 1;
    }

    /**
     * Returns a correction to the item count of the message {@code key}. Some phrases are wordier than their items
     * suggest, and one has a number that only selects a grammatical form.
     */
    private static int extraItems(String key) {
        return switch (key) {
            case "proof.pair.swap", "proof.pair.apart", "proof.pair.apart-in-code", "proof.white.unique" -> 5;
            case "proof.each.at-most",
                    "proof.fact.at-least",
                    "proof.fact.at-most",
                    "proof.fact.exactly",
                    "proof.white.wrong",
                    "proof.white.limit",
                    "proof.white.right" -> 1;
            case "proof.row.lacks-only", "proof.pair.lacks-only" -> 2;
            case "proof.fact.is-not" -> -1;
            default -> 0;
        };
    }
}
