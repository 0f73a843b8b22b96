package io.drivebench.testing;

import io.drivebench.model.Drive;
import io.drivebench.system.SystemRoot;
import io.drivebench.system.drives.Drives;
import java.nio.file.Path;

/**
 * A drive of a {@link FakeMachine}. Its block counters follow the real disk under its folder until a test sets them.
 * The strings are paths in the stand-in tree.
 *
 * @param folder the real folder that appears as its mount point
 */
public record FakeDrive(
        FakeMachine machine, String disk, String controller, String partition, String hwmon, Path folder) {
    /** Today's name, such as nvme0n1. */
    public String device() {
        return FakeMachine.name(disk);
    }

    public FakeDrive celsius(double celsius) {
        machine.write(hwmon + "/temp1_input", String.valueOf(Math.round(celsius * 1000)));
        return this;
    }

    public FakeDrive warningCelsius(double celsius) {
        machine.write(hwmon + "/temp1_max", String.valueOf(Math.round(celsius * 1000)));
        return this;
    }

    /** Installs a smartctl that calls this drive failing, 87% worn and 41,000 hours old, and every other one sound. */
    public FakeDrive failing() {
        machine.program("smartctl", """
                case "$*" in
                */%s) echo '{"smart_status": {"passed": false}, "power_on_time": {"hours": 41000},
                  "nvme_smart_health_information_log": {"percentage_used": 87}}'; exit 8;;
                *) echo '{"smart_status": {"passed": true}}';;
                esac""".formatted(device()));
        return this;
    }

    public FakeDrive withoutSensor() {
        machine.remove(hwmon);
        return this;
    }

    public FakeDrive rotating() {
        machine.write(disk + "/queue/rotational", "1");
        return this;
    }

    /** Holds an NVMe drive's link at, say, 8.0 GT/s on 2 lanes. */
    public FakeDrive pcie(double gigatransfers, int lanes) {
        machine.write(controller + "/device/current_link_speed", gigatransfers + " GT/s PCIe");
        machine.write(controller + "/device/current_link_width", String.valueOf(lanes));
        return this;
    }

    /** A link that no real disk beneath outruns, so that a fast one is not taken for a cache. */
    public FakeDrive ampleLink() {
        return pcie(32, 16);
    }

    /** Fixes the totals that the kernel appears to have counted. */
    public FakeDrive counters(long bytesRead, long bytesWritten) {
        String stat = "0 0 " + bytesRead / 512 + " 0 0 0 " + bytesWritten / 512 + " 0 0 0 0";
        machine.write(disk + "/stat", stat);
        machine.write(partition + "/stat", stat);
        return this;
    }

    /** Switches the counters off, so that no verdict rests on what else the real disk is doing. */
    public FakeDrive withoutCounters() {
        machine.write(disk + "/queue/iostats", "0");
        return this;
    }

    public FakeDrive mount(String fileSystem, String options) {
        machine.mount(folder, partition, fileSystem, options);
        return this;
    }

    /** Leaves the folder behind as an empty mount point. */
    public FakeDrive unmount() {
        machine.unmount(folder);
        return this;
    }

    public void unplug() {
        unmount();
        machine.remove("sys/block/" + device());
        machine.remove(controller);
    }

    FakeDrive followRealCounters() {
        for (Drive real : new Drives(SystemRoot.real()).describe(folder).drives()) {
            machine.link(disk + "/stat", "/sys/block/" + real.device() + "/stat");
            machine.link(partition + "/stat", "/sys/block/" + real.device() + "/stat");
        }
        return this;
    }
}
