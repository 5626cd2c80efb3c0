package hunch.store;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.apache.commons.io.function.IOConsumer;

/** The real disk, on which a chosen step fails. A failed write leaves half of its bytes, as a full disk does. */
final class FaultyDisk extends Disk {
    private final Disk real = new Disk();
    private final List<String> steps = new ArrayList<>();
    private IntPredicate failing = step -> false;
    private boolean failed;

    /** Only this step fails, counted from now. */
    void failAt(int chosen) {
        failWhen(step -> step == chosen);
    }

    /** This step fails and every later one, tidying included: the folder is left as by a kill. */
    void failFrom(int first) {
        failWhen(step -> step >= first);
    }

    void mend() {
        failing = step -> false;
    }

    void failWhen(IntPredicate when) {
        steps.clear();
        failing = when;
        failed = false;
    }

    boolean hasFailed() {
        return failed;
    }

    /** The steps taken, each with the name of its file. */
    List<String> steps() {
        return steps;
    }

    private void step(String action, Path path) throws IOException {
        steps.add(action + " " + path.getFileName());
        if (failing.test(steps.size() - 1)) {
            failed = true;
            throw new IOException("No space left on device");
        }
    }

    private byte[] share(byte[] bytes) {
        return failing.test(steps.size()) && !failed ? Arrays.copyOf(bytes, bytes.length / 2) : bytes;
    }

    private boolean isDead() {
        return failed && failing.test(steps.size());
    }

    @Override
    public void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            step("create", folder);
            real.createFolder(folder);
        }
    }

    @Override
    public void write(Path file, Path modeOf, IOConsumer<OutputStream> content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        content.accept(bytes);
        if (!isDead()) {
            real.write(file, modeOf, out -> out.write(share(bytes.toByteArray())));
        }
        step("write", file);
    }

    @Override
    public void append(Path file, byte[] bytes) throws IOException {
        if (!isDead()) {
            real.append(file, share(bytes));
        }
        step("append", file);
    }

    @Override
    public void truncate(Path file, long length) throws IOException {
        step("truncate", file);
        real.truncate(file, length);
    }

    @Override
    public void move(Path from, Path to) throws IOException {
        step("move", to);
        real.move(from, to);
    }

    @Override
    public boolean delete(Path path) throws IOException {
        step("delete", path);
        return real.delete(path);
    }

    @Override
    public void syncFolder(Path folder) {
        steps.add("sync " + folder.getFileName());
    }
}
