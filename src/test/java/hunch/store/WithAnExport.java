package hunch.store;

import static hunch.store.Rounds.TODAY;
import static hunch.store.Rounds.begun;
import static hunch.store.Rounds.daily;
import static hunch.store.Rounds.missed;
import static hunch.store.Rounds.won;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Result;
import hunch.core.Round;
import hunch.core.Setting;
import org.junit.jupiter.api.BeforeEach;

/** Starts each test with a little play, its export, and another home to import it into. */
abstract class WithAnExport extends InTemporaryHome {
    static final String EXPORT = "export.json";

    final Round first = won(daily(1, "guess", TODAY), 5);
    final Round unfinished = missed(begun(3), 2);
    TestHome desk;
    TestHome other;

    @BeforeEach
    void playAndExport() {
        store.record(first);
        store.record(won(2, 4));
        store.saves().save(unfinished);
        store.settings().set(Setting.THEME, "dark");
        store.settings().set(Setting.LANGUAGE, "pl");
        store.state().rememberVariant(Rounds.variant("dice", "7"));
        desk = new TestHome(temporary);
        other = home("other");
        assertThat(export()).isEqualTo(new Transfer(2, 1, 0, 0));
    }

    Transfer export() {
        return new Backups(store).exportTo(desk.path(EXPORT), () -> true).orElseThrow();
    }

    Result<Transfer> importIt() {
        return new Backups(other.open()).importFrom(desk.path(EXPORT));
    }

    static String refusal(Result<Transfer> step) {
        return step.refusal().orElseThrow().toString().replaceAll("Message\\[key=|, details=", "");
    }
}
