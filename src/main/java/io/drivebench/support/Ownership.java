package io.drivebench.support;

import com.sun.jna.Platform;
import com.sun.jna.platform.unix.LibC;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.Pattern;

/** Who, besides this user and root, can change what a path leads to. Windows' access lists are not read. */
public final class Ownership {
    /** FAT and exFAT have no links, so nobody can redirect a path there. */
    private static final Pattern WITHOUT_LINKS = Pattern.compile("vfat|msdos|exfat");
    /** The mount or a server, not the user who makes a file, may decide its owner and mode. */
    private static final Pattern FIXED_OWNERS =
            Pattern.compile("vfat|msdos|exfat|ntfs3?|(mac)?fuse.*|nfs4?|cifs|smb.*|9p|vboxsf|virtiofs|fakeowner");

    private static final int STICKY = 01000;
    private static final int WRITE = 2;
    private static final int ENTER = 1;

    private Ownership() {}

    public static boolean isRoot() {
        return !Platform.isWindows() && LibC.INSTANCE.geteuid() == 0;
    }

    public static boolean isOurs(Path path) throws IOException {
        return Platform.isWindows() || number(path, "uid") == LibC.INSTANCE.geteuid();
    }

    /** Whether a folder that we made there may show another owner, or stay open to all. */
    public static boolean hasFixedOwners(Path path) throws IOException {
        return FIXED_OWNERS.matcher(Files.getFileStore(path).type()).matches();
    }

    /** Whether another user can put a link into this folder, or in the place of something of ours in it. */
    public static boolean othersCanLinkIn(Path folder) throws IOException {
        if (Platform.isWindows()) {
            return false;
        }
        boolean open = (!isOurs(folder) && number(folder, "uid") != 0)
                || (othersMay(WRITE, folder) && (number(folder, "mode") & STICKY) == 0);
        return open && !WITHOUT_LINKS.matcher(Files.getFileStore(folder).type()).matches();
    }

    /** The first folder on the way to this one, itself included, where another user can swap the rest for a link. */
    public static Optional<Path> firstOpenToOthers(Path folder) throws IOException {
        Deque<Path> way = new ArrayDeque<>();
        for (Path step = folder.toRealPath(); step != null; step = step.getParent()) {
            way.push(step);
        }
        for (Path step : way) {
            if (othersCanLinkIn(step)) {
                return Optional.of(step);
            }
            // Root does not count on a closed folder: another user may be inside already.
            if (Platform.isWindows() || (!isRoot() && !othersMay(ENTER, step))) {
                break;
            }
        }
        return Optional.empty();
    }

    /** Refuses root a folder whose files will be opened by their path, if another user can redirect that path. */
    public static void requireSafePathForRoot(Path folder) throws IOException {
        Optional<Path> open = isRoot() ? firstOpenToOthers(folder) : Optional.empty();
        if (open.isPresent()) {
            throw new DrivebenchException(
                    "This test opens its files by their path, and another user can rename what is in " + open.get()
                            + ", which could make root write outside the scratch folder.",
                    "Run it as an ordinary user, or in a folder that only root can change, like every folder above it.");
        }
    }

    private static boolean othersMay(int permission, Path folder) throws IOException {
        int mode = number(folder, "mode");
        return (mode & permission) != 0 || ((mode >> 3 & permission) != 0 && !isTrustedGroup(folder));
    }

    /** Root's group, or a user's private one. Root trusts none, since the group's bits also stand for an access list. */
    private static boolean isTrustedGroup(Path folder) throws IOException {
        String group =
                Files.readAttributes(folder, PosixFileAttributes.class).group().getName();
        return !isRoot() && (number(folder, "gid") == 0 || group.equals(System.getProperty("user.name")));
    }

    private static int number(Path path, String attribute) throws IOException {
        return (Integer) Files.getAttribute(path, "unix:" + attribute);
    }
}
