package hunch.cli;

import hunch.base.Lists;
import hunch.core.Setting;
import hunch.text.Language;
import java.util.Arrays;
import java.util.List;

/**
 * A flag of the command line.
 *
 * @param names the flag's name, followed by any aliases
 * @param valueLabel the name of the flag's value in the help; empty if the flag takes no value
 * @param about the message key of the flag's description
 * @param choices the allowed values; empty if they are not a short list
 */
public record Flag(List<String> names, String valueLabel, String about, List<String> choices) {
    public static final Flag JSON = onOff("--json", "cli.flag.json");

    static final Flag NAME = withValue("--name", "NAME", "cli.flag.name");
    static final Flag PLAIN = onOff("--plain", "cli.flag.plain");
    static final Flag LANG = withValue("--lang", "en|uz|pl", "cli.flag.lang")
            .choices(Arrays.stream(Language.values()).map(Language::code).toList());
    static final Flag SEED = withValue("--seed", "N", "cli.flag.seed");
    static final Flag THEME = withValue("--theme", "NAME", "cli.flag.theme").choices(Setting.THEME.choices());
    static final Flag ASCII = onOff("--ascii", "cli.flag.ascii");
    static final Flag HELP = onOff("--help", "cli.flag.help").alias("-h");
    static final Flag VERSION = onOff("--version", "cli.flag.version").alias("-V");
    static final List<Flag> EVERYWHERE = List.of(PLAIN, LANG, SEED, THEME, ASCII, HELP, VERSION);

    public static Flag onOff(String name, String about) {
        return withValue(name, "", about);
    }

    public static Flag withValue(String name, String valueLabel, String about) {
        return new Flag(List.of(name), valueLabel, about, List.of());
    }

    public Flag alias(String other) {
        return new Flag(Lists.plus(names, other), valueLabel, about, choices);
    }

    public Flag choices(List<String> allowed) {
        return new Flag(names, valueLabel, about, allowed);
    }

    @Override
    public String toString() {
        return names.get(0);
    }
}
