package hunch.base;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** The result of an action that may be refused: either the new state or the reason for the refusal. */
public sealed interface Result<S> {
    record Accepted<S>(S state) implements Result<S> {}

    record Rejected<S>(Message reason) implements Result<S> {}

    static <S> Result<S> accept(S state) {
        return new Accepted<>(state);
    }

    static <S> Result<S> reject(String key, Object... details) {
        return new Rejected<>(Message.of(key, details));
    }

    /** Applies {@code next} to an accepted state. A rejection is passed on unchanged. */
    default <T> Result<T> then(Function<S, Result<T>> next) {
        return this instanceof Accepted<S> accepted
                ? next.apply(accepted.state())
                : new Rejected<>(((Rejected<S>) this).reason());
    }

    default <T> Result<T> map(Function<S, T> change) {
        return then(state -> accept(change.apply(state)));
    }

    default Optional<S> value() {
        return this instanceof Accepted<S> accepted ? Optional.of(accepted.state()) : Optional.empty();
    }

    default Optional<Message> refusal() {
        return this instanceof Rejected<S> rejected ? Optional.of(rejected.reason()) : Optional.empty();
    }

    /** Returns the accepted state, or passes the reason for the rejection to {@code listener} and returns empty. */
    default Optional<S> orTell(Consumer<Message> listener) {
        refusal().ifPresent(listener);
        return value();
    }

    default S orElseThrow(Function<Message, RuntimeException> failure) {
        return value().orElseThrow(() -> failure.apply(refusal().orElseThrow()));
    }

    /** Returns the accepted state, and throws on a rejection. Use it where a rejection could only be a bug. */
    default S orElseThrow() {
        return orElseThrow(reason -> new IllegalStateException(reason.toString()));
    }
}
