package hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hunch.Cards;
import hunch.InAWorld;
import hunch.Results;
import hunch.World;
import hunch.base.SeededRandom;
import hunch.core.Deal;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.play.codes.Chat;
import hunch.play.codes.DayResult;
import hunch.ui.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeagueTest extends InAWorld {
    private static final LocalDate FRIDAY = LocalDate.of(2026, 12, 25);

    private static JsonNode json(World home, String flags) throws IOException {
        World.Run run = home.run("league --json" + flags);
        assertThat(run.err()).isEmpty();
        return new ObjectMapper().readTree(run.out());
    }

    private static List<String> standings(World home) throws IOException {
        List<String> rows = new ArrayList<>();
        json(home, "")
                .get("standings")
                .forEach(row -> rows.add(row.get("name").asText() + " " + row.get("days") + " " + row.get("results")
                        + " " + row.get("play")));
        return rows;
    }

    /** Plays a daily, in which WIN stands for the secret. */
    private static Round round(String game, LocalDate date, int seconds, String moves) {
        Deal deal = Deal.daily(World.game(game), date);
        String secret =
                World.winningMove(Replay.start(deal.variant(), deal.seed()).state());
        return Results.round(deal, seconds, moves.replace("WIN", secret));
    }

    private static String card(String name, LocalDate date, String game, int seconds, String moves) {
        return name + ": " + Cards.code(date, round(game, date, seconds, moves)) + "\n";
    }

    @Test
    void threeHomesShowTheSameStandingsAfterOnePaste(@TempDir Path folder) throws IOException {
        List<String> names = List.of("Ola", "Aziz", "Łucja");
        List<World> homes = IntStream.range(0, 3)
                .mapToObj(home -> new World(folder.resolve("home" + home)))
                .toList();
        SeededRandom random = new SeededRandom(3);
        StringBuilder chat = new StringBuilder("22/12/2026, 09:00 - Messages are end-to-end encrypted.\r\n");
        for (LocalDate date : FRIDAY.minusDays(2).datesUntil(FRIDAY.plusDays(1)).toList()) {
            for (int home = 0; home < 3; home++) {
                homes.get(home).session().settings().changeName(names.get(home));
                Cards.play(homes.get(home), Cards.day(date, random));
                String card =
                        homes.get(home).run("daily --share --date " + date).out();
                String stamp = date.getDayOfMonth() + "/12/2026, 20:1" + home + " - ";
                String post = stamp + "+48 600 100 20" + home + ": " + card;
                chat.append(post).append(stamp).append("Ben: nice one, see you at 8:30\n");
                chat.append(stamp).append("Ben: wow > ").append(card.substring(card.indexOf("DAY-")));
                chat.append(home == 1 ? post : "> " + card.replace("\n", "\n> ") + "\n");
            }
        }

        homes.forEach(home ->
                Player.atMenu(home).open("menu.friends").paste(chat.toString()).sees("Added 6 cards"));

        assertThat(standings(homes.get(0)))
                .hasSize(3)
                .isEqualTo(standings(homes.get(1)))
                .isEqualTo(standings(homes.get(2)));
        JsonNode table = json(homes.get(0), "").get("standings");
        // Each daily has three pairs of players, and so three points. Three days have twelve dailies, nine with a
        // coach.
        assertThat(table.findValues("results").stream()
                        .mapToDouble(JsonNode::asDouble)
                        .sum())
                .isEqualTo(36);
        assertThat(table.findValues("play").stream()
                        .mapToDouble(JsonNode::asDouble)
                        .sum())
                .isEqualTo(27);
        assertThat(homes.get(0).run("league add -", chat.toString()).out())
                .isEqualTo("No card was new. Already here: 6. Your own: 3.\n");
    }

    @Test
    void aPointForEachPlayerBeatenAndAHalfForATieFromMondayToSunday() throws IOException {
        LocalDate monday = FRIDAY.minusDays(4);
        world.run(
                "league add -",
                card("Ala", FRIDAY, "mastermind", 9, "1111 WIN")
                        + card("Ben", FRIDAY, "mastermind", 99, "1111 WIN")
                        + card("Eve", FRIDAY, "mastermind", 1, "hint WIN")
                        + card("Max", FRIDAY, "mastermind", 1, "give-up")
                        + card("Ala", monday, "puzzle", 60, "WIN")
                        + card("Ben", monday, "puzzle", 59, "WIN")
                        + card("Ala", monday.minusDays(1), "puzzle", 1, "WIN")
                        + card("Zed", monday.minusDays(1), "puzzle", 9, "WIN"));

        assertThat(standings(world)).containsExactly("Ben 2 3.5 2.5", "Ala 2 2.5 2.5", "Eve 1 1 1", "Max 1 0 0");
        assertThat(json(world, " --date " + monday).at("/day/0"))
                .hasToString(
                        "{\"name\":\"Ben\",\"you\":false,\"rounds\":[{\"game\":\"puzzle\",\"won\":true,\"score\":1,\"accuracy\":null}]}");
        assertThat(world.run("", "league\nquit\n").out())
                .contains("Week of 2026-12-21\nBen: results 3½, play 2½, 2 days");
    }

    @Test
    void aLaterCardAddsOnlyTheRoundsThatWereMissing() throws IOException {
        world.run("league add -", card("Ala", FRIDAY, "mastermind", 9, "1111 WIN"));
        String later = Cards.code(FRIDAY, round("mastermind", FRIDAY, 9, "WIN"), round("puzzle", FRIDAY, 9, "WIN"));

        World.Run run = world.run("league add Ala=" + later);

        assertThat(run.err()).contains("The first counts", later).hasLineCount(1);
        assertThat(json(world, "").findValuesAsText("score")).containsExactly("2", "1");
    }

    @Test
    void yourCardIsPassedOverUnderAnyNameAndANamesakeCounts() throws IOException {
        world.session().settings().changeName("Ola");
        Cards.play(world, new DayResult(FRIDAY, List.of(round("puzzle", FRIDAY, 30, "WIN"))));

        world.run("league add -", card("Olka", FRIDAY, "puzzle", 30, "WIN") + card("Ola", FRIDAY, "puzzle", 31, "WIN"));

        assertThat(world.run("league").out())
                .contains("Ola (you): results 1,", "Ola: results 0,")
                .doesNotContain("Olka");
    }

    @Test
    void damagedUnsignedAndFutureCardsAreReportedAndTheOthersCount() throws IOException {
        String unsigned = Cards.code(FRIDAY, round("puzzle", FRIDAY, 5, "WIN"));
        String cut = card("Ben", FRIDAY, "puzzle", 6, "WIN").replaceFirst(".\n", "\n");

        World.Run run = world.run(
                "league add -",
                unsigned + "\n" + cut + card("Eve", FRIDAY.plusDays(3), "puzzle", 7, "WIN")
                        + card("A\033[2J", FRIDAY, "puzzle", 8, "WIN"));

        assertThat(run.out()).contains("Added 1 card", "Unsigned, and not kept: 1.");
        assertThat(run.err()).contains("Ben is left out", "2026-12-28 has not begun");
        assertThat(run.out() + world.run("league").out()).contains("[2J").doesNotContain("\033");
    }

    @Test
    void aQuoteOfAKeptCardMakesNoNewPlayer() throws IOException {
        String signed = card("Ala", FRIDAY, "puzzle", 5, "WIN");
        world.run("league add -", signed);

        assertThat(world.run("league add -", signed.replace("Ala:", "Ben: wow >"))
                        .status())
                .isZero();
        assertThat(standings(world)).containsExactly("Ala 1 0 0");
    }

    @Test
    void aFriendIsRemovedByNameAndWrongCallsSayWhy() throws IOException {
        world.run("league add -", card("Ala Nowak", FRIDAY, "puzzle", 5, "WIN"));

        assertThat(world.run("league remove Ala").err()).contains("nobody called Ala. It has: Ala Nowak.");
        assertThat(world.run("league add -", "just talk").status()).isEqualTo(1);
        assertThat(world.run("league add no-such-file").err()).contains("no-such-file");
        assertThat(world.run("league add -", "x".repeat(Chat.MOST_BYTES + 1)).err())
                .contains("16 MiB");
        assertThat(world.run("league remove Ala Nowak").out()).isEqualTo("Removed 1 card of Ala Nowak.\n");
        assertThat(standings(world)).isEmpty();
    }

    @Test
    void aDamagedFileIsMentionedAlsoWhenTheCommandFails() throws IOException {
        Files.writeString(Files.createDirectories(world.folder()).resolve("league.json"), "{");

        assertThat(world.run("league remove Ala").err()).contains("league.json.damaged-", "The league has no cards.");
    }

    /** The samples are of format 1, which every later release must open. They are never regenerated. */
    @ParameterizedTest
    @ValueSource(strings = {"home", "export.json"})
    void thePinnedSampleOpensWhole(String sample) throws IOException {
        world.run("import src/test/resources/samples/v1-league/" + sample);

        assertThat(json(world, "").get("standings").findValuesAsText("name"))
                .containsExactlyInAnyOrder("Aziz", "Łucja");
        assertThat(json(world, "").findValues("game")).hasSize(8);
        assertThat(json(world, " --date 2026-12-24").findValues("game")).hasSize(8);
        assertThat(world.store().state().isChallengeSet("56F2-PFE0-KNHN")).isTrue();
    }
}
