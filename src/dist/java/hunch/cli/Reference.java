package hunch.cli;

import hunch.Games;
import hunch.text.Language;
import hunch.text.Translator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Writes the man page and the shell completion from the commands. It runs during the build and is not shipped. */
final class Reference {
    private Reference() {}

    /** Writes the files. The arguments are the path of the man page's template and the output folder. */
    public static void main(String[] arguments) throws IOException {
        Path share = Path.of(arguments[1]);
        CommandLine hunch = Games.all().grammar().described(Translator.of(Language.EN));

        String commands = ManPage.body(withThoseBeneath(hunch.getCommandSpec()).toList());
        write(
                share.resolve("man/man6/hunch.6"),
                Files.readString(Path.of(arguments[0])).replace("@COMMANDS@\n", commands));

        // The script is sourced, so it needs no "#!" line. Also remove picocli's alias and option for zsh, which would
        // stay set in the user's shell.
        String script = AutoComplete.bash("hunch", hunch)
                .replaceFirst("#!.*\n", "")
                .replaceFirst("(?s)  # Make alias a distinct.*?alias compopt=complete\n", "");
        write(share.resolve("bash-completion/completions/hunch"), script);
        // zsh runs this file at the first Tab, so the last line must complete that first request.
        write(
                share.resolve("zsh/site-functions/_hunch"),
                "#compdef hunch\n" + script + "\n_bash_complete -F _complete_hunch -o default\n");
    }

    private static Stream<CommandSpec> withThoseBeneath(CommandSpec command) {
        return Stream.concat(
                Stream.of(command),
                command.subcommands().values().stream().flatMap(below -> withThoseBeneath(below.getCommandSpec())));
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
