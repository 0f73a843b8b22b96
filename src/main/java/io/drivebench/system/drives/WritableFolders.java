package io.drivebench.system.drives;

import com.sun.jna.Platform;
import io.drivebench.model.Target;
import io.drivebench.support.ShellWords;
import io.drivebench.system.KernelFiles;
import io.drivebench.system.storage.Placement;
import io.drivebench.system.storage.Storage;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a folder on one file system that this user can write to, without writing. */
record WritableFolders(Storage storage) {
    private static final String OWN_FOLDER = "drivebench";
    private static final int MAX_SUBFOLDERS = 200;
    private static final Pattern BOOT = Pattern.compile("/(boot|efi)(/.*)?|/System/Volumes/(?!Data$).*");
    private static final Pattern FOREIGN = Pattern.compile("vfat|msdos|(?i:exfat)|FAT32|ntfs3?|fuseblk");
    private static final String USER = System.getProperty("user.name");

    /** Filling the boot loader's partition could stop the next update, so it is never offered. */
    static boolean isForBooting(Placement placement) {
        return BOOT.matcher(placement.mountPoint()).matches();
    }

    /** FAT and NTFS: without owners here, and often slower than the drive. */
    static boolean isForeign(Placement placement) {
        return FOREIGN.matcher(placement.fileSystem()).matches();
    }

    /** The first that is writable: the mount's drivebench folder, home, the temporary folders, the mount, a child. */
    Optional<Target> on(Placement placement) {
        if (placement.readOnly() || isForBooting(placement)) {
            return Optional.empty();
        }
        String mount = placement.mountPoint();
        // Database servers run as another user when we are root, and cannot reach root's home.
        String home = USER.equals("root") ? "/var/tmp" : System.getProperty("user.home");
        String temporary = System.getProperty("java.io.tmpdir");
        Stream<String> usual = Stream.of(ownFolder(placement), home, "/var/tmp", temporary, mount, mount + "/" + USER);
        return firstUsable(usual, placement)
                .or(() -> firstUsable(subfolders(mount), placement))
                .map(placement::targetAt);
    }

    /** The command that makes a folder for this user; empty where that would not help. */
    Optional<String> commandFor(Placement placement) {
        // A folder cannot be handed over on FAT, nor reached through a mount point that is closed to this user.
        if (isForeign(placement)
                || Platform.isWindows()
                || !new File(placement.mountPoint()).canExecute()
                || isTaken(new File(ownFolder(placement)))) {
            return Optional.empty();
        }
        return Optional.of(
                "sudo install -d -o " + ShellWords.quoted(USER) + " " + ShellWords.quoted(ownFolder(placement)));
    }

    /** The command would hand somebody else's folder, or wherever a link leads, to this user. */
    private static boolean isTaken(File folder) {
        try {
            return Files.exists(folder.toPath(), LinkOption.NOFOLLOW_LINKS);
        } catch (InvalidPathException e) {
            return true;
        }
    }

    private static String ownFolder(Placement placement) {
        return new File(placement.mountPoint(), OWN_FOLDER).getPath();
    }

    private static Stream<String> subfolders(String mountPoint) {
        String[] names = Objects.requireNonNullElse(new File(mountPoint).list(), new String[0]);
        return Stream.of(names)
                .filter(name -> !name.startsWith(".") && !name.equals("lost+found"))
                .sorted()
                .limit(MAX_SUBFOLDERS)
                .map(name -> new File(mountPoint, name).getPath());
    }

    private Optional<Path> firstUsable(Stream<String> folders, Placement placement) {
        return folders.map(folder -> usable(folder, placement))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** It checks the place before touching it (it may be a dead mount) and again after following its links. */
    private Optional<Path> usable(String folder, Placement placement) {
        try {
            return Optional.of(Path.of(folder))
                    .filter(path -> isOn(path, placement) && !Files.isSymbolicLink(path))
                    .flatMap(KernelFiles::real)
                    .filter(path -> isOn(path, placement) && isWritableFolder(path));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    static boolean isWritableFolder(Path path) {
        return Files.isDirectory(path) && Files.isWritable(path) && Files.isExecutable(path);
    }

    private boolean isOn(Path path, Placement placement) {
        return storage.locate(path).mountPoint().equals(placement.mountPoint());
    }
}
