package hunch.store;

import static hunch.store.TestHome.rounds;
import static hunch.store.TestHome.startUp;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Lists;
import hunch.core.Round;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Real processes on one folder. */
@Timeout(120)
class ProcessesTest extends InTemporaryHome {
    private final List<Process> copies = new ArrayList<>();

    @AfterEach
    void endCopies() {
        copies.forEach(Process::destroyForcibly);
    }

    private void startCopies(int count, int rounds) throws IOException {
        for (int copy = 1; copy <= count; copy++) {
            copies.add(OtherProcess.start(home, copy * 10_000, rounds));
        }
        for (Process copy : copies) {
            assertThat(copy.inputReader().readLine()).isEqualTo("ready");
        }
    }

    private static void letPlay(Process copy) throws IOException {
        copy.getOutputStream().close();
    }

    @Test
    void eightCopiesAtOnceKeepEveryRoundOnceAndTheBestOfAll() throws Exception {
        startCopies(8, 15);
        for (Process copy : copies) {
            letPlay(copy);
        }
        for (Process copy : copies) {
            assertThat(copy.inputReader().lines()).hasSize(15).allMatch(line -> line.matches("\\d+"));
            assertThat(copy.waitFor()).isZero();
        }

        // Besides its own rounds, each played the daily and one round that all of them had open.
        assertThat(home.read("history.jsonl")).hasLineCount(8 * 15 + 8 + 1);
        assertThat(rounds(store)).hasSize(8 * 15 + 8 + 1);
        assertThat(rounds(store))
                .filteredOn(round -> round.kind() == Round.Kind.DAILY)
                .hasSize(1);
        assertThat(bestTime()).isEqualTo(OtherProcess.round(80_014).millis());
        assertThat(store.saves().latest()).isEmpty();
        assertThat(startUp(store)).isEmpty();
    }

    @Test
    void aKillAtAnyInstantKeepsEveryResultThatWasShown() throws Exception {
        Random random = new Random(5);
        startCopies(8, 9999);
        for (Process copy : copies) {
            letPlay(copy);
            List<String> shown = new ArrayList<>(List.of(copy.inputReader().readLine()));
            // This waits for nothing: it picks the instant.
            LockSupport.parkNanos(random.nextInt(40_000_000));
            copy.toHandle().destroyForcibly();
            copy.inputReader().lines().forEach(shown::add);
            copy.waitFor();

            assertThat(startUp(store)).isSubsetOf("store.damaged-lines");
            List<Round> kept = rounds(store);
            assertThat(kept)
                    .containsAll(shown.stream()
                            .map(Integer::valueOf)
                            .map(OtherProcess::round)
                            .toList());
            assertThat(bestTime()).isEqualTo(Lists.last(kept).millis());
            assertThat(store.saves().latest())
                    .noneMatch(save -> kept.stream().map(Round::id).anyMatch(save.id()::equals));
        }
    }

    private long bestTime() {
        return store.history()
                .bests()
                .of(Rounds.variant("guess", "easy"), false)
                .orElseThrow()
                .millis();
    }

    @Test
    void aStartWithNoFilesBuildsNoMapper() throws Exception {
        assertThat(classesLoadedAtStartUp()).contains("hunch.store.Store").doesNotContain("JsonMapper");
    }

    private String classesLoadedAtStartUp() throws Exception {
        Process copy = OtherProcess.java(StartUp.class, List.of("-verbose:class"), home.root());
        copies.add(copy);
        String classes = copy.inputReader().lines().collect(Collectors.joining("\n"));
        assertThat(copy.waitFor()).isZero();
        return classes;
    }

    static final class StartUp {
        public static void main(String[] arguments) {
            TestHome.startUp(new TestHome(Path.of(arguments[0])).open());
        }
    }
}
