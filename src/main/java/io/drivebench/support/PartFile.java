package io.drivebench.support;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The hidden file that takes new content until it is whole. Its writer locks it, so an unlocked one is abandoned, and
 * the next write to that folder removes it.
 */
record PartFile(Path path, FileChannel channel) implements AutoCloseable {
    private static final String NAMES = ".drivebench-????????-????-????-????-????????????.part";
    /** Names that this process writes: opening one a second time would drop its POSIX lock. */
    private static final Set<Path> IN_USE = ConcurrentHashMap.newKeySet();

    static PartFile beside(Path file, boolean ownerOnly) throws IOException {
        removeAbandoned(file.resolveSibling(""));
        while (true) {
            Path path = file.resolveSibling(".drivebench-" + UUID.randomUUID() + ".part");
            IN_USE.add(path.getFileName());
            path.toFile().deleteOnExit();
            PartFile part = new PartFile(path, open(ownerOnly ? OwnerOnly.createFile(path) : Files.createFile(path)));
            try {
                part.channel.lock();
            } catch (IOException e) {
                Log.fine("Where there are no locks, nobody takes the file for abandoned either", e);
            }
            // Another process may have removed it just before the lock.
            if (Files.exists(path)) {
                return part;
            }
            part.close();
        }
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(path);
        } finally {
            IN_USE.remove(path.getFileName());
        }
    }

    private static synchronized void removeAbandoned(Path folder) {
        try (DirectoryStream<Path> parts = Files.newDirectoryStream(folder, NAMES)) {
            for (Path part : parts) {
                if (!IN_USE.contains(part.getFileName()) && Files.isRegularFile(part, LinkOption.NOFOLLOW_LINKS)) {
                    removeIfUnlocked(part);
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            Log.fine("Cannot list " + folder, e);
        }
    }

    private static void removeIfUnlocked(Path part) {
        try (FileChannel channel = open(part)) {
            if (channel.tryLock() != null) {
                Files.delete(part);
            }
        } catch (IOException e) {
            Log.fine("Cannot remove " + part, e);
        }
    }

    private static FileChannel open(Path part) throws IOException {
        return FileChannel.open(part, StandardOpenOption.READ, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
    }
}
