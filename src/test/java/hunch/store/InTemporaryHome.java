package hunch.store;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a home folder that does not exist yet, and a copy of the program that uses it. */
abstract class InTemporaryHome {
    @TempDir
    Path temporary;

    TestHome home;
    Store store;

    @BeforeEach
    void openStore() {
        home = home("home");
        store = home.open();
    }

    TestHome home(String name) {
        return new TestHome(temporary.resolve(name));
    }
}
