package hunch.cli;

import java.util.List;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * The sections of the man page that describe the commands, in roff. picocli's generator writes AsciiDoc, a page for
 * each command, and the build would need Asciidoctor on JRuby to turn those into man pages.
 */
final class ManPage {
    private final StringBuilder page = new StringBuilder();

    private ManPage() {}

    /**
     * Returns the roff text for {@code commands}. The first must be the root command, whose options all others share.
     */
    static String body(List<CommandSpec> commands) {
        ManPage man = new ManPage();
        CommandSpec root = commands.get(0);
        man.line(".SH DESCRIPTION");
        man.text(root.usageMessage().description());
        man.line(".SH OPTIONS");
        man.text("These go with every command.");
        root.options().forEach(man::option);
        man.line(".SH COMMANDS");
        commands.stream().skip(1).forEach(command -> man.command(command, root));
        return man.page.toString();
    }

    private void command(CommandSpec command, CommandSpec root) {
        List<PositionalParamSpec> operands = command.positionalParameters();
        line(".SS " + command.qualifiedName()
                + (operands.isEmpty() ? "" : " " + operands.get(0).paramLabel()));
        text(command.usageMessage().description());
        operands.forEach(operand -> item(italic(operand.paramLabel()), operand));
        command.options().stream()
                .filter(option -> root.findOption(option.longestName()) == null)
                .forEach(this::option);
    }

    private void option(OptionSpec option) {
        String names = "\\fB" + escape(String.join(", ", option.names())) + "\\fR";
        item(option.typeInfo().isBoolean() ? names : names + " " + italic(option.paramLabel()), option);
    }

    private void item(String tag, ArgSpec argument) {
        line(".TP");
        line(tag);
        text(argument.description());
    }

    /**
     * Adds a line of text. The leading {@code \&} keeps roff from reading a full stop or an apostrophe as a request.
     */
    private void text(String... sentences) {
        line("\\&" + escape(String.join(" ", sentences)));
    }

    private void line(String line) {
        page.append(line).append('\n');
    }

    private static String italic(String text) {
        return "\\fI" + escape(text) + "\\fR";
    }

    private static String escape(String text) {
        return text.replace("\\", "\\e").replace("-", "\\-");
    }
}
