package hunch.cli;

import hunch.Games;
import hunch.text.Language;
import hunch.text.Translator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;

/** Writes the man page and the shell completion from the commands. It runs during the build and is not shipped. */
final class Reference {
    private Reference() {}

    /** Takes the folder of templates and the folder to write to. */
    public static void main(String[] arguments) throws IOException {
        Path templates = Path.of(arguments[0]);
        Path share = Path.of(arguments[1]);
        List<CommandSpec> commands = withThoseBeneath(new Games()
                        .grammar()
                        .described(new Translator(Language.EN))
                        .getCommandSpec())
                .toList();
        fill(templates.resolve("hunch.6"), ManPage.body(commands), share.resolve("man/man6/hunch.6"));
        fill(
                templates.resolve("hunch.bash"),
                Completion.bash(commands),
                share.resolve("bash-completion/completions/hunch"));
        fill(templates.resolve("hunch.zsh"), Completion.zsh(commands), share.resolve("zsh/site-functions/_hunch"));
    }

    private static Stream<CommandSpec> withThoseBeneath(CommandSpec command) {
        return Stream.concat(
                Stream.of(command),
                command.subcommands().values().stream().flatMap(below -> withThoseBeneath(below.getCommandSpec())));
    }

    private static void fill(Path template, String generated, Path file) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, Files.readString(template).replace("@COMMANDS@\n", generated));
    }
}
