package hunch.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;

/** What the system tells about the computer and its processes. Memory can be read on Linux only. */
final class Machine {
    private static final double KILOBYTES_PER_MEGABYTE = 1024;

    private Machine() {}

    static String describe() {
        return String.join(
                ", ",
                field(Path.of("/proc/cpuinfo"), "model name").orElse(System.getProperty("os.arch")),
                Runtime.getRuntime().availableProcessors() + " cores",
                System.getProperty("os.name") + " " + System.getProperty("os.version"),
                System.getProperty("java.vm.name") + " " + Runtime.version());
    }

    static double residentMegabytes(long pid) {
        String kilobytes = field(Path.of("/proc/" + pid + "/status"), "VmRSS").orElseThrow();
        return Long.parseLong(kilobytes.replace(" kB", "")) / KILOBYTES_PER_MEGABYTE;
    }

    /** The sum over all threads, which Java reads from {@code /proc}. */
    static Duration processorTime(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().totalCpuDuration())
                .orElseThrow();
    }

    private static Optional<String> field(Path file, String name) {
        try (Stream<String> lines = Files.lines(file)) {
            return lines.filter(line -> line.startsWith(name))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst();
        } catch (IOException notLinux) {
            return Optional.empty();
        }
    }
}
