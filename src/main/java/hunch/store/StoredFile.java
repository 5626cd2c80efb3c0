package hunch.store;

import hunch.store.disk.Encoding;
import hunch.store.disk.RegularFile;
import hunch.store.json.Flaw;
import hunch.store.json.JsonObject;
import hunch.store.json.JsonReader;
import hunch.store.json.JsonWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A small JSON file, and the one place that decides what happens when such a file is not as it should be. */
abstract class StoredFile<T> {
    final Home home;
    final Path path;

    /** Finishing a round reads each file several times, and comparing bytes is much quicker than parsing them. */
    private volatile @Nullable Parsed latest;

    private record Parsed(ByteBuffer bytes, JsonObject json) {}

    StoredFile(Home home, Path path) {
        this.home = home;
        this.path = path;
    }

    abstract T decode(JsonObject json) throws Flaw;

    /** Reads without the lock, unless the file is damaged and has to be set aside. */
    final Reading<T> read() {
        try {
            return parse();
        } catch (Flaw flaw) {
            if (flaw.kind() == Flaw.Kind.DAMAGED) {
                return repair(flaw);
            }
            if (flaw.kind() == Flaw.Kind.NEWER) {
                home.notices().newer(path);
            }
        } catch (IOException e) {
            home.notices().cannotRead(path, e);
        }
        return Reading.nothing(false);
    }

    private Reading<T> repair(Flaw flaw) {
        try {
            return home.folder().locked(this::setAsideIfStillDamaged);
        } catch (IOException e) {
            home.notices().cannotRead(path, flaw);
            return Reading.nothing(false);
        }
    }

    /** Looks again, since another copy may have mended the file while this one waited for the lock. */
    private Reading<T> setAsideIfStillDamaged() throws IOException {
        try {
            return parse();
        } catch (Flaw flaw) {
            if (flaw.kind() != Flaw.Kind.DAMAGED) {
                return Reading.nothing(false);
            }
            home.notices().setAside(path, flaw, home.folder().setAside(path));
            return Reading.nothing(true);
        }
    }

    /** Reads with no repair and no notice. */
    final Reading<T> parse() throws IOException {
        if (!RegularFile.exists(path)) {
            return Reading.nothing(true);
        }
        byte[] bytes;
        try (InputStream in = Files.newInputStream(path)) {
            bytes = in.readNBytes(Limits.FILE_BYTES + 1);
        } catch (NoSuchFileException e) {
            return Reading.nothing(true);
        }
        Parsed parsed = latest;
        if (parsed == null || !parsed.bytes().equals(ByteBuffer.wrap(bytes))) {
            parsed = new Parsed(ByteBuffer.wrap(bytes), JsonReader.parse(Encoding.decode(withinLimit(bytes))));
            latest = parsed;
        }
        JsonObject json = parsed.json();
        return new Reading<>(Optional.of(decode(json)), json, true);
    }

    /** Needs the lock, held since the {@link Reading} that allowed it. */
    final void write(JsonObject json) throws IOException {
        byte[] bytes = encode(json);
        home.folder().replace(path, bytes);
        latest = new Parsed(ByteBuffer.wrap(bytes), json);
    }

    /** Refuses what would count as damaged when it is next read. */
    static byte[] encode(JsonObject json) throws Flaw {
        return withinLimit(JsonWriter.indented(json).getBytes(StandardCharsets.US_ASCII));
    }

    private static byte[] withinLimit(byte[] bytes) throws Flaw {
        if (bytes.length > Limits.FILE_BYTES) {
            throw Flaw.largerThan(Limits.FILE_BYTES);
        }
        return bytes;
    }
}
