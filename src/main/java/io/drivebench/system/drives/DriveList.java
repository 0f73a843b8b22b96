package io.drivebench.system.drives;

import io.drivebench.model.Drive;
import io.drivebench.model.Target;
import io.drivebench.model.Volume;
import io.drivebench.support.Quantities;
import io.drivebench.support.SystemError;
import io.drivebench.support.TimeLimiter;
import io.drivebench.system.storage.Placement;
import io.drivebench.system.storage.Storage;
import io.drivebench.system.storage.Storage.Obstacle;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes the entries of the drive list from one snapshot of the machine's storage. */
final class DriveList {
    /** A mount that answered, with its size and a writable folder if it has one. */
    private record Visit(
            Placement placement, Volume volume, Optional<Target> target, Optional<String> command, boolean broken) {}

    private final Storage storage;
    private final WritableFolders folders;
    private final List<Visit> visits = new ArrayList<>();
    private final List<Placement> silent = new ArrayList<>();

    DriveList(Storage storage, TimeLimiter limiter, Duration limit) {
        this.storage = storage;
        folders = new WritableFolders(storage);
        for (Placement placement : storage.mounted()) {
            if (silent.stream().noneMatch(other -> other.id().equals(placement.id()))) {
                limiter.attempt(placement.mountPoint(), limit, () -> visit(placement))
                        .ifPresentOrElse(visit -> visit.ifPresent(visits::add), () -> silent.add(placement));
            }
        }
    }

    /** Drives that can be tested come first. */
    List<DriveEntry> entries() {
        return storage.drives().stream()
                .map(this::entry)
                .sorted(Comparator.comparing(entry -> entry.target() == null))
                .toList();
    }

    private Optional<Visit> visit(Placement placement) {
        File mountPoint = new File(placement.mountPoint());
        if (mountPoint.isFile()) {
            return Optional.empty();
        }
        Volume volume = placement.volume(mountPoint.getTotalSpace(), mountPoint.getUsableSpace());
        Optional<Target> target = folders.on(placement);
        return Optional.of(new Visit(
                placement,
                volume,
                target,
                target.isPresent() ? Optional.empty() : folders.commandFor(placement),
                target.isEmpty() && returnsErrors(mountPoint)));
    }

    private static boolean returnsErrors(File mountPoint) {
        try (Stream<Path> entries = Files.list(mountPoint.toPath())) {
            entries.limit(1).forEach(entry -> {});
            return false;
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            return SystemError.of(e) == SystemError.DEVICE;
        }
    }

    private DriveEntry entry(Drive drive) {
        List<Visit> own =
                visits.stream().filter(visit -> isOn(visit.placement(), drive)).toList();
        Map<String, Volume> volumes = new LinkedHashMap<>();
        own.forEach(visit -> volumes.putIfAbsent(visit.volume().id(), visit.volume()));
        // Best is a file system that spans no other drive, then one that is not FAT or NTFS, then the most free space.
        // Whole gigabytes, so that two mounts of one file system keep their order while others write to it.
        List<Visit> ranked = own.stream()
                .filter(visit -> !visit.placement().readOnly() && !WritableFolders.isForBooting(visit.placement()))
                .sorted(Comparator.comparingInt(
                                (Visit visit) -> visit.placement().drives().size())
                        .thenComparing(visit -> WritableFolders.isForeign(visit.placement()))
                        .thenComparingLong(visit -> -visit.volume().freeBytes() / Quantities.GIB))
                .toList();
        List<Volume> mounted = List.copyOf(volumes.values());
        Optional<Target> target =
                ranked.stream().flatMap(visit -> visit.target().stream()).findFirst();
        if (target.isPresent()) {
            return new DriveEntry(drive, mounted, target.get(), null, null, DriveAdvice.of(target.get()));
        }
        Obstacle obstacle = obstacle(drive, own, ranked);
        return new DriveEntry(drive, mounted, null, obstacle.reason(), obstacle.command(), DriveAdvice.of(drive));
    }

    private Obstacle obstacle(Drive drive, List<Visit> own, List<Visit> writable) {
        if (own.stream().anyMatch(Visit::broken)) {
            return new Obstacle("Its file system returns I/O errors. Check its cable, then mount it again.", null);
        }
        Optional<String> command =
                writable.stream().flatMap(visit -> visit.command().stream()).findFirst();
        if (command.isPresent()) {
            return new Obstacle(
                    "You cannot write anywhere on it. Make a folder of yours, and test there without sudo.",
                    command.get());
        }
        if (!writable.isEmpty()) {
            return new Obstacle(
                    "You cannot write to " + writable.get(0).volume().mountPoint()
                            + ". Mount it from your file manager, or choose a folder of yours on it.",
                    null);
        }
        if (silent.stream().anyMatch(placement -> isOn(placement, drive))) {
            return new Obstacle("Its file system does not answer. Check its cable, or mount it again.", null);
        }
        if (own.stream().anyMatch(visit -> !WritableFolders.isForBooting(visit.placement()))) {
            return new Obstacle("It is mounted read-only. Mount it for writing.", null);
        }
        return own.isEmpty()
                ? storage.whyUnmounted(drive)
                : new Obstacle("Only its boot partition is mounted. Mount another of its partitions.", null);
    }

    private static boolean isOn(Placement placement, Drive drive) {
        return placement.drives().stream()
                .anyMatch(own -> own.id().equals(drive.id())
                        && (own.device().equals(drive.device()) || !drive.bus().equals("USB")));
    }
}
