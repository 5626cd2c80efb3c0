package hunch.store;

import static hunch.store.Rounds.won;
import static hunch.store.TestHome.noticeKeys;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Message;
import hunch.core.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest extends InTemporaryHome {
    private static final String FILE = "settings.json";

    private List<String> values() {
        SettingsFile settings = store.settings();
        return Stream.of(Setting.LANGUAGE, Setting.THEME, Setting.ANIMATION)
                .map(settings::get)
                .toList();
    }

    @Test
    void withNoFileEverythingIsAtItsDefault() {
        assertThat(values()).containsExactly("auto", "auto", "on");
        assertThat(TestHome.lastVariant(store, "dice")).isEqualTo("5");
    }

    @Test
    void theExampleLoadsWithoutAComplaint() throws IOException {
        home.write(FILE, Files.readString(Path.of("config", FILE)));

        assertThat(values()).containsExactly("en", "dark", "on");

        assertThat(store.takeNotices()).isEmpty();
    }

    @Test
    void aFileEditedByHandIsReadAsMeant() throws IOException {
        home.write(FILE, """
                { "language": " PL ", "theme": "Mono", "animation": false, "lastVariants": { "dice": 7, }, }
                """);

        assertThat(values()).containsExactly("pl", "mono", "off");
        assertThat(TestHome.lastVariant(store, "dice")).isEqualTo("7");
        assertThat(store.takeNotices()).isEmpty();
    }

    @Test
    void anUnknownValueIsNamedOnceWithTheValidOnesAndTheOthersHold() throws IOException {
        home.write(FILE, "{\"language\": \"uz\", \"theme\": \"pink\\u001b\"}");

        assertThat(values()).containsExactly("uz", "auto", "on");
        assertThat(store.takeNotices())
                .containsExactly(Message.of("store.bad-setting", "theme", "\"pink\\u001B\"", Setting.THEME.choices()));
        store.settings().get(Setting.THEME);
        assertThat(store.takeNotices()).isEmpty();
    }

    @Test
    void anUnknownVariantIsNamedAndNotOffered() throws IOException {
        home.write(FILE, "{\"lastVariants\": {\"dice\": \"11\", \"guess\": \"hard\"}}");

        assertThat(TestHome.lastVariant(store, "dice")).isEqualTo("5");
        assertThat(TestHome.lastVariant(store, "guess")).isEqualTo("hard");
        assertThat(noticeKeys(store)).containsExactly("store.bad-variant");
    }

    @Test
    void aSyntaxMistakeIsNamedWithLineAndColumn() throws IOException {
        home.write(FILE, "{\n  \"theme\": \"dark\"\n  \"language\": \"pl\"\n}");

        store.settings().get(Setting.THEME);

        assertThat(store.takeNotices().get(0).details()).contains(Message.of("store.flaw.syntax", 3, 3));
    }

    @Test
    void twoCopiesKeepEachOthersChanges() {
        store.settings().set(Setting.THEME, "dark");
        home.open().settings().set(Setting.THEME, "light");
        store.settings().set(Setting.LANGUAGE, "uz");

        assertThat(values()).containsExactly("uz", "light", "on");
    }

    @Test
    void theVariantThatAnotherCopyPlayedLaterWins() {
        store.state().rememberVariant(Rounds.variant("dice", "7"));
        home.open().state().rememberVariant(Rounds.variant("dice", "3"));

        assertThat(TestHome.lastVariant(store, "dice")).isEqualTo("3");
    }

    @Test
    void aVariantIsWrittenOnlyWhenItChanges() {
        store.state().rememberVariant(Rounds.variant("dice", "7"));
        store.state().rememberVariant(Rounds.variant("guess", "hard"));
        FaultyDisk disk = new FaultyDisk();

        home.open(disk).state().rememberVariant(Rounds.variant("dice", "7"));

        assertThat(disk.steps()).isEmpty();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void aLinkedFileStaysLinkedAndAMistakeInItStaysWhereItIs() throws IOException {
        TestHome dotfiles = home("dotfiles");
        dotfiles.write("hunch.json", "{\"language\": \"pl\"}");
        Files.createDirectory(home.root());
        Files.createSymbolicLink(home.path(FILE), Path.of("../dotfiles/hunch.json"));

        store.settings().set(Setting.THEME, "dark");
        assertThat(dotfiles.read("hunch.json")).contains("pl", "dark");

        dotfiles.write("hunch.json", "oops");
        store.settings().set(Setting.THEME, "mono");
        assertThat(home.path(FILE)).isSymbolicLink();
        assertThat(dotfiles.contents()).isEqualTo(Map.of("hunch.json", "oops"));
    }

    @ParameterizedTest
    @EnumSource
    void everyChoiceOfEverySettingIsKept(Setting setting) {
        for (String choice : setting.choices()) {
            store.settings().set(setting, choice);
            assertThat(home.open().settings().get(setting)).isEqualTo(choice);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "{\"version\": 1, \"be", "not JSON", "[]", "null", "\0\0\0\0", "{\"version\":0}", "{}{}"})
    void aFileWithAMistakeIsNotWrittenUntilItIsMended(String text) throws IOException {
        home.write(FILE, text);
        store.settings().set(Setting.THEME, "mono");
        assertThat(values()).containsExactly("auto", "auto", "on");
        assertThat(noticeKeys(store)).containsExactly("store.mistake");
        assertThat(home.contents()).isEqualTo(Map.of(FILE, text));

        home.write(FILE, "{}");
        store.settings().set(Setting.LANGUAGE, "pl");
        assertThat(home.open().settings().get(Setting.LANGUAGE)).isEqualTo("pl");
    }

    @Test
    void aChangeKeepsCommentsLayoutAndTheSpellingOfNames() throws IOException {
        home.write(FILE, """
                // mine
                {
                  "Language":"pl", // my language
                  /* "theme": "dark" */ "animation": false }
                """);
        assertThat(values()).containsExactly("pl", "auto", "off");

        store.settings().set(Setting.LANGUAGE, "uz");
        store.settings().set(Setting.ANIMATION, "on");
        store.settings().set(Setting.THEME, "mono");

        assertThat(home.read(FILE)).isEqualTo("""
                // mine
                {
                  "version": 1,
                  "theme": "mono",
                  "Language":"uz", // my language
                  /* "theme": "dark" */ "animation": "on" }
                """);
    }

    @Test
    void merePlayNeverWritesTheSettings() throws IOException {
        String old = "{\"lastVariants\": {\"dice\": \"7\", \"guess\": \"hard\"}} // mine";
        home.write(FILE, old);
        store.state().rememberVariant(Rounds.variant("dice", "4"));
        store.record(won(1, 3));
        assertThat(TestHome.lastVariant(home.open(), "dice")).isEqualTo("4");
        assertThat(TestHome.lastVariant(home.open(), "guess")).isEqualTo("hard");
        assertThat(home.read(FILE)).isEqualTo(old);
    }
}
