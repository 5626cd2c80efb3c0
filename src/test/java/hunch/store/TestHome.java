package hunch.store;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Message;
import hunch.core.Best;
import hunch.core.Dailies;
import hunch.core.Round;
import hunch.core.Setting;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A home folder, and the ways a test looks into it or tampers with it. */
record TestHome(Path root) {
    /** The store of a new process. */
    Store open() {
        return new Store(root, Rounds.CATALOG, Rounds.CLOCK);
    }

    /** A new process that has read its history, as every one does just after its first frame. */
    Store started() {
        Store store = open();
        store.history().rounds();
        return store;
    }

    Store open(Disk disk) {
        return new Store(new DataFolder(root, disk, Rounds.CLOCK, Duration.ofMillis(50)), Rounds.CATALOG);
    }

    Path path(String name) {
        return root.resolve(name);
    }

    String read(String name) throws IOException {
        return Files.readString(path(name));
    }

    void write(String name, String text) throws IOException {
        write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    void write(String name, byte[] bytes) throws IOException {
        Files.createDirectories(path(name).getParent());
        Files.write(path(name), bytes);
    }

    void edit(String name, String from, String to) throws IOException {
        assertThat(read(name)).contains(from);
        write(name, read(name).replace(from, to));
    }

    /** The bytes of every file but the lock, one character each, by name. */
    Map<String, String> contents() throws IOException {
        Map<String, String> contents = new TreeMap<>();
        if (Files.exists(root)) {
            try (Stream<Path> paths = Files.walk(root)) {
                for (Path file : paths.filter(Files::isRegularFile).toList()) {
                    String name = root.relativize(file).toString().replace('\\', '/');
                    contents.put(name, Files.readString(file, StandardCharsets.ISO_8859_1));
                }
            }
        }
        contents.remove(DataFolder.LOCK);
        return contents;
    }

    void fill(Map<String, String> contents) throws IOException {
        for (Map.Entry<String, String> file : contents.entrySet()) {
            write(file.getKey(), file.getValue().getBytes(StandardCharsets.ISO_8859_1));
        }
    }

    List<Round> rounds() {
        return rounds(open());
    }

    static List<Round> rounds(Store store) {
        return store.history().rounds();
    }

    static String lastVariant(Store store, String game) {
        return store.state()
                .lastVariant(Rounds.CATALOG.find(game).orElseThrow())
                .id();
    }

    /** Reads what the menu reads, and returns the keys of the notices that came of it. */
    static List<String> startUp(Store store) {
        store.settings().get(Setting.THEME);
        TestHome.lastVariant(store, "guess");
        store.history().load();
        Dailies.of(store.history().rounds());
        store.saves().latest();
        return noticeKeys(store);
    }

    static List<String> noticeKeys(Store store) {
        return store.takeNotices().stream().map(Message::key).toList();
    }

    /** The unaided best of easy Number Guessing, or zero. */
    static int best(Store store) {
        return store.history()
                .bests()
                .of(Rounds.variant("guess", "easy"), false)
                .map(Best::score)
                .orElse(0);
    }
}
