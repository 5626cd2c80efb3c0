package hunch.store;

import hunch.core.Round;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The folder of unfinished rounds, a file for each. */
final class SaveFolder {
    private record Dated(SaveFile file, FileTime saved) implements Comparable<Dated> {
        @Override
        public int compareTo(Dated other) {
            int order = other.saved.compareTo(saved);
            return order != 0 ? order : other.file.path.compareTo(file.path);
        }
    }

    private final Home home;

    SaveFolder(Home home) {
        this.home = home;
    }

    SaveFile file(String slot) {
        return new SaveFile(home, slot);
    }

    SaveFile fileOf(Round round) {
        return file(SaveFile.slot(round));
    }

    Set<String> slots() {
        Path folder = home.resolve(Home.SAVES);
        Set<String> slots = new HashSet<>();
        if (!Files.isDirectory(folder)) {
            return slots;
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                String name = String.valueOf(file.getFileName());
                if (isSaveName(name)) {
                    slots.add(name.substring(0, name.length() - SaveFile.SUFFIX.length()));
                }
            }
        } catch (IOException e) {
            home.notices().cannotRead(folder, e);
        } catch (DirectoryIteratorException e) {
            home.notices().cannotRead(folder, new IOException(e.getMessage()));
        }
        return slots;
    }

    /** Passes over what other programs leave here, such as the {@code ._} files of macOS. */
    private static boolean isSaveName(String name) {
        for (int i = 0; i < name.length() - SaveFile.SUFFIX.length(); i++) {
            if (name.charAt(i) != '-' && (name.charAt(i) > 'z' || !Character.isLetterOrDigit(name.charAt(i)))) {
                return false;
            }
        }
        return name.endsWith(SaveFile.SUFFIX);
    }

    List<SaveFile> latestFirst() {
        List<Dated> dated = new ArrayList<>();
        for (String slot : slots()) {
            SaveFile file = file(slot);
            try {
                dated.add(new Dated(file, Files.getLastModifiedTime(file.path)));
            } catch (IOException e) {
                // Another copy has just finished that round.
            }
        }
        Collections.sort(dated);
        List<SaveFile> files = new ArrayList<>();
        for (Dated each : dated) {
            files.add(each.file());
        }
        return files;
    }
}
