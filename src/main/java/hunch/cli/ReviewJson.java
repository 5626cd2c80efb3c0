package hunch.cli;

import hunch.core.GameKit;
import hunch.core.Habit;
import hunch.core.Measure;
import hunch.core.Round;
import hunch.plain.Conversation;
import hunch.plain.ProgressLine;
import hunch.review.Judgement;
import hunch.review.MoveStudy;
import hunch.review.Review;
import hunch.review.Reviewer;
import hunch.review.Verdict;
import hunch.text.Translator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A review as the fields of a JSON object. Figures are unrounded, and only the reasons depend on the language. */
public final class ReviewJson {
    private ReviewJson() {}

    public static <S> Map<String, @Nullable Object> of(Conversation talk, GameKit<S> kit, Round round) {
        return kit.isCoached() ? graded(talk, kit, round) : solved(talk, kit, round);
    }

    private static <S> Map<String, @Nullable Object> solved(Conversation talk, GameKit<S> kit, Round round) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("game", round.game());
        fields.put("variant", round.variant());
        fields.put("accuracy", null);
        fields.put("moves", List.of());
        fields.put(
                "solution",
                kit.hinter().solution(kit.replay(round).state()).stream()
                        .map(talk.words()::say)
                        .toList());
        return fields;
    }

    private static <S> Map<String, @Nullable Object> graded(Conversation talk, GameKit<S> kit, Round round) {
        Reviewer<S> reviewer = new Reviewer<>(kit, round);
        Review review = ProgressLine.showing(talk, reviewer::review);
        int used = review.outcome().score();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("game", round.game());
        fields.put("variant", round.variant());
        fields.put("measure", lowerCase(review.measure()));
        fields.put("par", review.par().amount());
        fields.put("cost", review.cost());
        fields.put("luck", review.luck());
        fields.put("help", review.help());
        fields.put("used", used);
        fields.put("needed", review.measure() == Measure.CHANCE ? null : review.result() - used);
        fields.put("result", review.result());
        fields.put("accuracy", orNull(review.accuracy()));
        fields.put("exact", review.exact());
        fields.put(
                "moves",
                review.verdicts().stream()
                        .map(verdict -> move(talk.words(), verdict, reviewer.study(verdict)))
                        .toList());
        return fields;
    }

    private static Map<String, @Nullable Object> move(Translator words, Verdict verdict, MoveStudy<?> study) {
        Judgement choice = verdict.choice();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("move", choice.move());
        fields.put("best", choice.best());
        fields.put("cost", choice.cost());
        fields.put("luck", verdict.luck());
        fields.put("grade", lowerCase(choice.grade()));
        fields.put("why", words.say(study.why().sentences()));
        fields.put("habit", choice.habit().map(Habit::id).orElse(null));
        fields.put("exact", verdict.exact());
        if (!study.split().groups().isEmpty()) {
            fields.put("before", (long) verdict.before());
            fields.put("after", (long) verdict.after());
            fields.put("groups", study.split().sizes());
            fields.put("bestGroups", study.bestSplit().sizes());
        }
        if (!study.options().isEmpty()) {
            fields.put(
                    "options",
                    study.options().stream()
                            .map(option -> new OptionJson(option.move(), option.worth(), words.say(option.hope())))
                            .toList());
        }
        return fields;
    }

    private record OptionJson(String move, double worth, String hope) {}

    static @Nullable Double orNull(OptionalDouble number) {
        return number.isPresent() ? Double.valueOf(number.getAsDouble()) : null;
    }

    static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
