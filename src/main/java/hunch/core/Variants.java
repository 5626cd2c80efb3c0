package hunch.core;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The variants of one game. */
public final class Variants<S extends State<S>> {
    private final List<Variant<S>> all;
    private final Map<String, Variant<S>> byId = new HashMap<>();
    private final List<Variant<S>> standard;
    private final Variant<S> usual;
    private final Function<LocalDate, Variant<S>> daily;

    /**
     * @param all every variant; game codes store an index into this list, so it may only grow at its end
     * @param standard the variants that a menu offers, in the menu's order
     * @param daily gives the variant of a date's daily round, and must never change
     */
    public Variants(
            List<? extends Variant<S>> all,
            List<? extends Variant<S>> standard,
            Variant<S> usual,
            Function<LocalDate, Variant<S>> daily) {
        this.all = List.copyOf(all);
        this.standard = List.copyOf(standard);
        this.usual = usual;
        this.daily = daily;
        all.forEach(variant -> byId.put(variant.id(), variant));
    }

    public List<Variant<S>> all() {
        return all;
    }

    public List<Variant<S>> standard() {
        return standard;
    }

    /** Returns the default variant, which is played when the player has named none. */
    public Variant<S> usual() {
        return usual;
    }

    public Variant<S> daily(LocalDate date) {
        return daily.apply(date);
    }

    public Optional<Variant<S>> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }
}
