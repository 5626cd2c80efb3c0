package hunch;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a world of its own. */
public abstract class InAWorld {
    protected World world;

    @BeforeEach
    void createWorld(@TempDir Path scratch) {
        world = new World(scratch.resolve("home"));
    }
}
