package io.drivebench.app;

import io.drivebench.settings.AppFolders;
import io.drivebench.support.DrivebenchException;
import io.drivebench.support.Failures;
import io.drivebench.support.OwnerOnly;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Keeps one unpacked copy of each {@link BundledLibrary}. Left alone, their loaders unpack a copy for each process into
 * the temporary or the home folder, which fails where that is small or noexec, and a kill leaves the copy behind.
 */
public final class NativeLibraries {
    private final Path besideProgram;
    private final Path inDataFolder;
    private final Path inTemporaryFolder;

    NativeLibraries(AppFolders folders) {
        this(besideProgram(), folders.data().resolve("native"), Path.of(System.getProperty("java.io.tmpdir")));
    }

    NativeLibraries(Path besideProgram, Path inDataFolder, Path temporary) {
        this.besideProgram = besideProgram;
        this.inDataFolder = inDataFolder;
        this.inTemporaryFolder = temporary.resolve("drivebench-native-" + System.getProperty("user.name"));
    }

    /** For the installers, which ship all of them unpacked. */
    public static void main(String[] arguments) throws IOException {
        for (BundledLibrary library : BundledLibrary.values()) {
            library.unpackIn(besideProgram());
        }
    }

    /** Must come before the library's first use. */
    void provide(BundledLibrary library) {
        if (System.getProperty(library.property()) == null) {
            System.setProperty(library.property(), folderOf(library).toString());
        }
    }

    Path folderOf(BundledLibrary library) {
        List<String> failures = new ArrayList<>();
        for (Path place : List.of(besideProgram, inDataFolder, inTemporaryFolder)) {
            try {
                if (!place.equals(besideProgram)) {
                    requireOwn(OwnerOnly.createFolders(place));
                }
                return library.unpackIn(place);
            } catch (IOException e) {
                failures.add(place + " (" + Failures.describe(e) + ")");
            } catch (DrivebenchException e) {
                failures.add(place + " (" + Failures.describe(Objects.requireNonNullElse(e.getCause(), e)) + ")");
            }
        }
        throw new DrivebenchException(
                "Cannot unpack Drivebench's native libraries to " + String.join(", ", failures) + ".",
                "Set DRIVEBENCH_HOME to a writable folder with free space that is not mounted noexec,"
                        + " and check \"ulimit -f\".");
    }

    /** Whoever made the folder first could have put any code there. */
    private static void requireOwn(Path folder) throws IOException {
        // A user without a passwd entry has no name to compare, but owns a file that it makes.
        Path probe = Files.createTempFile(folder, "owner", "");
        UserPrincipal user = Files.getOwner(probe);
        Files.delete(probe);
        if (Files.isSymbolicLink(folder)
                || !Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(user)) {
            throw new IOException("it is not this user's own folder");
        }
    }

    /** Not by the class's code source, which an ahead-of-time cache takes from where the package was built. */
    private static Path besideProgram() {
        String entry = NativeLibraries.class.getName().replace('.', '/') + ".class";
        String url = Objects.requireNonNull(NativeLibraries.class.getResource("/" + entry))
                .toString();
        String jarOrFolder = url.substring(0, url.length() - entry.length()).replaceAll("^jar:|!/$", "");
        return Path.of(URI.create(jarOrFolder)).resolveSibling("native");
    }
}
