package io.drivebench.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.support.Quantities;
import io.drivebench.system.SystemRoot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.concurrent.Callable;

/**
 * A stand-in /sys and /proc in which real folders appear as the mounts of named drives. Hand {@link #root()} to the
 * classes of the system package, or its path to a forked application as DRIVEBENCH_SYSROOT. Everything outside those
 * folders appears to be on an unknown file system. {@link LabCapture} fills one with what a real kernel showed.
 * Only an empty one works on every system: drives need symbolic links, colons in names and shell scripts.
 */
public final class FakeMachine {
    private record Mounted(Path folder, String number, String type, String source, String options) {}

    private final Path tree;
    private final Path mountPoints;
    private final List<Mounted> mounts = new ArrayList<>();
    private int drives;
    private int minors;

    /** Builds in {@code parent}, which should be on a real disk: tests do their I/O there. */
    public FakeMachine(Path parent) {
        try {
            tree = Files.createDirectories(parent.resolve("sysroot")).toRealPath();
            mountPoints = Files.createDirectories(parent.resolve("mnt")).toRealPath();
            Files.createDirectories(tree.resolve("sys/block"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        write("etc/os-release", "NAME=\"Debian GNU/Linux\"\nVERSION_ID=\"12\"\nID=debian");
        write("proc/sys/kernel/osrelease", "6.12.9-amd64");
        write(
                "proc/cpuinfo",
                "processor\t: 0\nmodel name\t: AMD Ryzen 9 7950X 16-Core Processor\nmicrocode\t: 0xa601206");
        write("proc/meminfo", "MemTotal:       32594412 kB\nMemAvailable:   28000000 kB");
        writeMounts();
    }

    public SystemRoot root() {
        return new SystemRoot(tree);
    }

    /** A mounted 2 TB drive on PCIe 4.0 x4, at 41 C, that warns at 82 C. */
    public FakeDrive nvme(String model) {
        Prerequisites.linux();
        int index = drives++;
        String function = "sys/devices/pci0000:00/0000:00:0%d.0/0000:0%d:00.0".formatted(index + 1, index + 1);
        String controller = function + "/nvme/nvme" + index;
        for (String state : List.of("current", "max")) {
            write(function + "/" + state + "_link_speed", "16.0 GT/s PCIe");
            write(function + "/" + state + "_link_width", "4");
        }
        write(controller + "/model", "%-40s".formatted(model));
        write(controller + "/serial", "SERIAL-" + index + "-" + model.replace(' ', '-'));
        write(controller + "/firmware_rev", "4B2QJXD7");
        write(controller + "/transport", "pcie");
        write(controller + "/state", "live");
        link(controller + "/device", function);
        String hwmon = controller + "/hwmon" + index;
        write(hwmon + "/name", "nvme");
        write(hwmon + "/temp1_max", "82000");
        String disk = controller + "/nvme" + index + "n1";
        return drive(disk, controller, "p1", hwmon, 2_000_398_934_016L).celsius(41);
    }

    /** A mounted 1 TB solid-state drive on SATA 6 Gb/s with drivetemp loaded, at 33 C, that warns at 70 C. */
    public FakeDrive sata(String model) {
        Prerequisites.linux();
        int index = drives++;
        String device = "sys/devices/pci0000:00/0000:00:17.0/ata%d/host%d/target%d:0:0/%d:0:0:0"
                .formatted(index + 1, index, index, index);
        String disk = device + "/block/sd" + (char) ('a' + index);
        write("sys/class/ata_link/link" + (index + 1) + "/sata_spd", "6.0 Gbps");
        write(device + "/vendor", "ATA     ");
        write(device + "/model", "%-16.16s".formatted(model));
        write(device + "/rev", "2B6Q");
        write(device + "/vpd_pg89", ataInformation("SERIAL-%d-%x".formatted(index, model.hashCode()), "2B6Q", model));
        String hwmon = device + "/hwmon/hwmon" + index;
        write(hwmon + "/name", "drivetemp");
        write(hwmon + "/temp1_max", "70000");
        return drive(disk, device, "1", hwmon, 1_000_204_886_016L).celsius(33);
    }

    /** The IDENTIFY DEVICE data starts at byte 60, and its words are little-endian. */
    private static byte[] ataInformation(String serial, String firmware, String model) {
        String words = "%20s%-20s%6s%-8s%-40.40s".formatted("", serial, "", firmware, model);
        byte[] page = new byte[572];
        for (int index = 0; index < words.length(); index++) {
            page[60 + (index ^ 1)] = (byte) words.charAt(index);
        }
        return page;
    }

    private FakeDrive drive(String disk, String controller, String partitionSuffix, String hwmon, long bytes) {
        blockDevice(disk, bytes);
        link(disk + "/device", controller);
        write(disk + "/queue/logical_block_size", "512");
        write(disk + "/queue/physical_block_size", "512");
        write(disk + "/queue/rotational", "0");
        write(disk + "/queue/write_cache", "write back");
        write(disk + "/queue/scheduler", "[none] mq-deadline");
        String partition = disk + "/" + name(disk) + partitionSuffix;
        write(partition + "/partition", "1");
        blockDevice(partition, bytes - Quantities.MIB);
        return new FakeDrive(this, disk, controller, partition, hwmon, folder(name(disk)))
                .followRealCounters()
                .mount("ext4", "rw,relatime");
    }

    /** Registers a disk, partition or mapping at a path in the tree. */
    public void blockDevice(String path, long bytes) {
        Prerequisites.linux();
        write(path + "/dev", "259:" + minors++);
        write(path + "/size", String.valueOf(bytes / 512));
        write(path + "/stat", "0 ".repeat(17).strip());
        link("sys/dev/block/" + number(path), path);
        link("sys/class/block/" + name(path), path);
        if (!Files.exists(tree.resolve(path + "/partition"))) {
            link("sys/block/" + name(path), path);
        }
    }

    /** A real, empty folder to mount something at. */
    public Path folder(String name) {
        Prerequisites.linux();
        return change(() -> Files.createDirectories(mountPoints.resolve(name)));
    }

    /** Mounts the block device at that path in the tree. */
    public void mount(Path folder, String device, String type, String options) {
        mount(folder, number(device), type, "/dev/" + name(device), options);
    }

    public synchronized void mount(Path folder, String majorMinor, String type, String source, String options) {
        unmount(folder);
        mounts.add(new Mounted(folder, majorMinor, type, source, options));
        writeMounts();
    }

    public synchronized void unmount(Path folder) {
        mounts.removeIf(mount -> mount.folder().equals(folder));
        writeMounts();
    }

    /** Replaces a file of the tree in one step, so that a reader never sees half of it. */
    public void write(String path, String content) {
        write(path, (content + "\n").getBytes(StandardCharsets.UTF_8));
    }

    public void write(String path, byte[] content) {
        change(() -> replace(path, Files.write(tree.resolve(UUID.randomUUID() + ".tmp"), content)));
    }

    /** A link to a path in the tree, or to an absolute one. */
    public void link(String path, String target) {
        Prerequisites.linux();
        change(() -> replace(
                path, Files.createSymbolicLink(tree.resolve(UUID.randomUUID() + ".tmp"), tree.resolve(target))));
    }

    /** Installs a shell script as a helper program such as smartctl. */
    public void program(String name, String script) {
        Prerequisites.linux();
        write("usr/bin/" + name, "#!/bin/sh\n" + script);
        assertThat(tree.resolve("usr/bin/" + name).toFile().setExecutable(true)).isTrue();
    }

    public void remove(String path) {
        Commands.run("rm", "-rf", tree.resolve(path));
    }

    /** The major:minor of the block device at that path in the tree. */
    public String number(String device) {
        return change(() -> Files.readString(tree.resolve(device + "/dev")).strip());
    }

    static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private Path replace(String path, Path replacement) throws IOException {
        Files.createDirectories(tree.resolve(path).getParent());
        return Files.move(replacement, tree.resolve(path), StandardCopyOption.ATOMIC_MOVE);
    }

    private void writeMounts() {
        List<Mounted> all = new ArrayList<>(mounts);
        all.add(0, new Mounted(Path.of("/"), AwkwardName.of("0:1"), "unknown", "none", "rw"));
        all.sort(Comparator.comparingInt(mount -> mount.folder().getNameCount()));
        StringJoiner lines = new StringJoiner("\n");
        for (int id = 0; id < all.size(); id++) {
            Mounted mount = all.get(id);
            int parent = Math.max(0, id - 1);
            while (!mount.folder().startsWith(all.get(parent).folder())) {
                parent--;
            }
            lines.add(String.join(
                    " ",
                    id + " " + parent,
                    mount.number(),
                    "/",
                    mount.folder().toString().replace(" ", "\\040"),
                    mount.options(),
                    "-",
                    mount.type(),
                    mount.source(),
                    mount.options()));
        }
        write("proc/self/mountinfo", lines.toString());
    }

    private static <T> T change(Callable<T> step) {
        try {
            return step.call();
        } catch (Exception e) {
            throw new IllegalStateException("Cannot change the stand-in tree", e);
        }
    }
}
