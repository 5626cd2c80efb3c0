package hunch;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.text.Language;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnvironmentTest {
    private static Environment with(String variables) {
        Map<String, String> environment = Arrays.stream(variables.split(" "))
                .map(pair -> pair.split("=", -1))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        return new Environment(
                environment,
                "jvm-home",
                "pl",
                environment.getOrDefault("native.encoding", "ANSI_X3.4-1968"),
                Optional.empty(),
                false,
                true,
                null,
                null,
                null);
    }

    @ParameterizedTest
    @CsvSource({
        "LANG=pl_PL.UTF-8, PL, true",
        "LANG=uz_UZ.utf8@latin, UZ, true",
        "LANG=pl_PL.ISO-8859-2, PL, false",
        "LANG=pl_PL.UTF-8 LC_MESSAGES=uz, UZ, true",
        "LANG=pl_PL.UTF-8 LC_MESSAGES=uz LC_ALL=C, EN, false",
        "LANG=pl LC_ALL= LC_CTYPE=UTF-8, PL, true",
        "LANG=plt_MG.UTF-8, EN, true",
        "LANG=en_IN native.encoding=UTF-8, EN, true",
        "OTHER=1, EN, false"
    })
    void languageAndCharsetAreReadFromTheLocalesText(String variables, Language language, boolean utf8) {
        assertThat(with(variables).language()).isEqualTo(language);
        assertThat(with(variables).utf8()).isEqualTo(utf8);
    }

    @ParameterizedTest
    @CsvSource({"HOME=me HUNCH_HOME=there, there", "HOME=me HUNCH_HOME=, me/.hunch", "HOME=, jvm-home/.hunch"})
    void theFolderIsTheNamedOneOrLiesInTheHome(String variables, String folder) {
        assertThat(with(variables).folder()).isEqualTo(Path.of(folder));
    }

    @Test
    void aDumbTerminalGetsNoScreens() {
        assertThat(with("TERM=dumb").canDrawScreens()).isFalse();
        assertThat(with("TERM=xterm").canDrawScreens()).isTrue();
    }
}
