package hunch.core;

import java.util.Optional;
import java.util.function.Function;

/** What came of trying something: the new state, or the reason why nothing changed. */
public sealed interface Step<S> {
    record Accepted<S>(S state) implements Step<S> {}

    record Rejected<S>(Message reason) implements Step<S> {}

    static <S> Step<S> accept(S state) {
        return new Accepted<>(state);
    }

    static <S> Step<S> reject(String key, Object... details) {
        return new Rejected<>(Message.of(key, details));
    }

    /** Goes on with an accepted state, and passes a rejection along. */
    default <T> Step<T> then(Function<S, Step<T>> next) {
        return this instanceof Accepted<S> accepted
                ? next.apply(accepted.state())
                : new Rejected<>(((Rejected<S>) this).reason());
    }

    default <T> Step<T> map(Function<S, T> change) {
        return then(state -> accept(change.apply(state)));
    }

    default Optional<S> result() {
        return this instanceof Accepted<S> accepted ? Optional.of(accepted.state()) : Optional.empty();
    }

    default Optional<Message> refusal() {
        return this instanceof Rejected<S> rejected ? Optional.of(rejected.reason()) : Optional.empty();
    }

    /** The state, where a rejection could only be a bug. */
    default S orElseThrow() {
        return result().orElseThrow(() -> new IllegalStateException(toString()));
    }
}
