package hunch.store;

import static hunch.store.TestHome.noticeKeys;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Message;
import hunch.core.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class SettingsTest extends InTemporaryHome {
    private static final String FILE = "settings.json";

    private List<String> values() {
        Settings settings = store.settings();
        return Stream.of(Setting.values()).map(settings::get).toList();
    }

    @Test
    void withNoFileEverythingIsAtItsDefault() {
        assertThat(values()).containsExactly("auto", "auto", "on");
        assertThat(store.settings().lastVariant("dice")).isEmpty();
    }

    @Test
    void theExampleLoadsWithoutAComplaint() throws IOException {
        home.write(FILE, Files.readString(Path.of("config", FILE)));

        assertThat(values()).containsExactly("en", "dark", "on");
        assertThat(store.settings().lastVariant("guess")).contains("medium");
        assertThat(store.settings().lastVariant("mastermind")).contains("classic");
        assertThat(store.settings().lastVariant("dice")).contains("5-hold");
        assertThat(store.takeNotices()).isEmpty();
    }

    @Test
    void aFileEditedByHandIsReadAsMeant() throws IOException {
        home.write(FILE, """
                { "language": " PL ", "theme": "Mono", "animation": false, "lastVariants": { "dice": 7, }, }
                """);

        assertThat(values()).containsExactly("pl", "mono", "off");
        assertThat(store.settings().lastVariant("dice")).contains("7");
        assertThat(store.takeNotices()).isEmpty();
    }

    @Test
    void anUnknownValueIsNamedOnceWithTheValidOnesAndTheOthersHold() throws IOException {
        home.write(FILE, "{\"language\": \"uz\", \"theme\": \"pink\\u001b\"}");

        assertThat(values()).containsExactly("uz", "auto", "on");
        assertThat(store.takeNotices())
                .containsExactly(Message.of(
                        "store.bad-setting",
                        "theme",
                        "\"pink\\u001B\"",
                        List.of("auto", "dark", "light", "contrast", "mono")));
        store.settings();
        assertThat(store.takeNotices()).isEmpty();
    }

    @Test
    void anUnknownVariantIsNamedAndNotOffered() throws IOException {
        home.write(FILE, "{\"lastVariants\": {\"dice\": \"11\", \"guess\": \"hard\"}}");

        assertThat(store.settings().lastVariant("dice")).isEmpty();
        assertThat(store.settings().lastVariant("guess")).contains("hard");
        assertThat(noticeKeys(store)).containsExactly("store.bad-variant");
    }

    @Test
    void aSyntaxMistakeIsNamedWithLineAndColumn() throws IOException {
        home.write(FILE, "{\n  \"theme\": \"dark\"\n  \"language\": \"pl\"\n}");

        store.settings();

        assertThat(store.takeNotices().get(0).details()).contains(Message.of("store.flaw.syntax", 3, 3));
    }

    @Test
    void twoCopiesKeepEachOthersChanges() {
        store.set(Setting.THEME, "dark");
        home.open().set(Setting.THEME, "light");
        store.set(Setting.LANGUAGE, "uz");

        assertThat(values()).containsExactly("uz", "light", "on");
    }

    @Test
    void aVariantIsWrittenOnlyWhenItChanges() {
        store.rememberVariant("dice", "7");
        store.rememberVariant("guess", "hard");
        FaultyDisk disk = new FaultyDisk();

        home.open(disk).rememberVariant("dice", "7");

        assertThat(disk.steps()).isEmpty();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void aLinkedFileStaysLinkedEvenWhenItIsDamaged() throws IOException {
        TestHome dotfiles = home("dotfiles");
        dotfiles.write("hunch.json", "{\"language\": \"pl\"}");
        Files.createDirectory(home.root());
        Files.createSymbolicLink(home.path(FILE), Path.of("../dotfiles/hunch.json"));

        store.set(Setting.THEME, "dark");
        assertThat(dotfiles.read("hunch.json")).contains("pl", "dark");

        dotfiles.write("hunch.json", "oops");
        store.set(Setting.THEME, "mono");
        assertThat(home.path(FILE)).isSymbolicLink();
        assertThat(dotfiles.read("hunch.json")).contains("mono");
        assertThat(dotfiles.contents()).containsValue("oops");
    }
}
