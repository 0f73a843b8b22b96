package io.drivebench.support;

import com.sun.jna.Platform;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;

/**
 * Writes a file whole or not at all: a failure or a cancel leaves what was there before. Every file that the user names
 * is written here, so that none replaces a catalogue or a read-only file.
 */
public final class WholeFile {
    /** Writes the content; it need not close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Who may read the file afterwards. */
    public enum Readers {
        /** Those who could read the file that is replaced; for a new file, those whom the umask allows. */
        USUAL,
        OWNER_ONLY
    }

    private WholeFile() {}

    public static void write(Path file, Content content) {
        write(file, Readers.USUAL, content);
    }

    public static void write(Path file, Readers readers, Content content) {
        try {
            if (Files.isDirectory(file)) {
                throw new IOException("it is a folder");
            }
            CatalogGuard.check(file);
            if (!Files.exists(file)) {
                replace(file.toAbsolutePath(), readers, content);
            } else if (isStream(file, "/dev/stdout")) {
                // Opened anew, a redirected file would lose the position that the shell shares with us.
                send(content, new FileOutputStream(FileDescriptor.out));
            } else if (isStream(file, "/dev/stderr")) {
                send(content, new FileOutputStream(FileDescriptor.err));
            } else if (!Files.isRegularFile(file) || file.startsWith("/dev/fd") || file.startsWith("/proc")) {
                try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
                    send(content, out);
                }
            } else {
                refuseReadOnly(file);
                replace(file.toRealPath(), readers, content);
            }
        } catch (IOException | UncheckedIOException e) {
            throw new DrivebenchException(
                    "Cannot write " + file + ": " + Failures.describe(e) + ".",
                    "Choose a file in a folder that exists, is writable and has free space.",
                    e);
        }
    }

    private static boolean isStream(Path file, String stream) throws IOException {
        return !Platform.isWindows() && Files.exists(Path.of(stream)) && Files.isSameFile(file, Path.of(stream));
    }

    /** A rename needs no right to the file, and root may write to any. */
    private static void refuseReadOnly(Path file) throws IOException {
        if (!Files.isWritable(file)
                || (OwnerOnly.hasModes(file)
                        && !Files.getPosixFilePermissions(file).contains(PosixFilePermission.OWNER_WRITE))) {
            throw new DrivebenchException(
                    "Cannot write " + file + ": it is read-only.", "Give the file another name, or make it writable.");
        }
    }

    private static void replace(Path file, Readers readers, Content content) throws IOException {
        boolean inherits = Files.exists(file) && OwnerOnly.hasModes(file);
        try (PartFile part = PartFile.beside(file, inherits || readers == Readers.OWNER_ONLY)) {
            send(content, Channels.newOutputStream(part.channel()));
            part.channel().force(true);
            if (inherits) {
                inherit(part.path(), Files.readAttributes(file, PosixFileAttributes.class), readers);
            }
            Files.move(part.path(), file, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    /** The group comes before the mode: given to another group, the same mode could open the file to more users. */
    private static void inherit(Path part, PosixFileAttributes old, Readers readers) {
        PosixFileAttributeView view =
                Files.getFileAttributeView(part, PosixFileAttributeView.class, LinkOption.NOFOLLOW_LINKS);
        try {
            view.setGroup(old.group());
            if (readers == Readers.USUAL) {
                view.setPermissions(old.permissions());
            }
            view.setOwner(old.owner());
        } catch (IOException e) {
            Log.fine("Only root can give a file away, and FAT has no owners", e);
        }
    }

    /** Leaves {@code out} open, whatever the content does. */
    private static void send(Content content, OutputStream out) throws IOException {
        try (OutputStream buffered = new BufferedOutputStream(out, 1 << 16) {
            @Override
            public void close() throws IOException {
                flush();
            }
        }) {
            content.writeTo(buffered);
        }
    }
}
