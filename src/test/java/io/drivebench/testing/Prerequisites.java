package io.drivebench.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Skips a test, with the reason, where this machine lacks what it needs. */
public final class Prerequisites {
    private Prerequisites() {}

    /** A file or folder of the samples that lie beside a developer's checkout. */
    public static Path sample(String relative) {
        Path samples = Path.of("..", "shared", "samples").toAbsolutePath().normalize();
        assumeTrue(Files.isDirectory(samples), "needs the sample files in ../shared/samples");
        return samples.resolve(relative);
    }

    public static void linux() {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "needs Linux");
    }

    public static void root() {
        linux();
        assumeTrue(System.getProperty("user.name").equals("root"), "needs root");
    }

    /** One of the Linux programs that .ci/install-packages installs. */
    public static Path program(String name) {
        linux();
        Optional<Path> found = Stream.of((System.getenv("PATH") + ":/usr/sbin:/sbin").split(":", -1))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(found.isPresent(), "needs the program " + name);
        return found.orElseThrow();
    }
}
