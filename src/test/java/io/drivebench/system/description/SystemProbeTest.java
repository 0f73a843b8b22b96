package io.drivebench.system.description;

import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.model.SystemDescription;
import io.drivebench.model.Target;
import io.drivebench.system.SystemRoot;
import io.drivebench.system.drives.Drives;
import io.drivebench.testing.Commands;
import io.drivebench.testing.FakeMachine;
import io.drivebench.testing.Prerequisites;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SystemProbeTest {
    private static final String CPU = "sys/devices/system/cpu/";

    @TempDir
    Path temp;

    @Test
    void fillsEveryFieldOfAPublishedTable() throws IOException {
        FakeMachine machine = new FakeMachine(temp);
        machine.nvme("Other");
        Target target =
                new Drives(machine.root()).resolve(machine.nvme("Corsair MP700").folder());
        addHardware(machine);
        addSoftware(machine);
        SystemProbe probe = new SystemProbe(
                machine.root(),
                Map.of("XDG_CURRENT_DESKTOP", "ubuntu:GNOME", "DISPLAY", ":0", "WAYLAND_DISPLAY", "wayland-0"));

        SystemDescription system = probe.describe(target);

        assertThat(rows(system.hardware()))
                .containsExactly(
                        "Processor: AMD Ryzen 9 7950X 16-Core @ 4.20GHz (2 Cores / 4 Threads)",
                        "Motherboard: ASRock X670E PG Lightning (1.24 BIOS)",
                        "Chipset: AMD Device 14d8",
                        "Memory: 2 x 16GB DDR5-6000MT/s Kingston",
                        "Disk: 2000GB Corsair MP700 + 2000GB Other",
                        "Graphics: AMD Radeon RX 6600",
                        "Audio: AMD Navi 21/23 HDMI Audio",
                        "Monitor: ASUS VP28U",
                        "Network: 2 x Aquantia AQC107");
        assertThat(rows(system.software()))
                .containsExactly(
                        "OS: Debian 12",
                        "Kernel: 6.12.9-amd64 (" + Commands.run("uname", "-m").strip() + ")",
                        "Desktop: GNOME Shell 44.0",
                        "Display Server: X Server + Wayland",
                        "Display Driver: amdgpu",
                        "OpenGL: 4.6 Mesa 23.0.2",
                        "Vulkan: 1.3.238",
                        "Compiler: GCC 12.2.0",
                        "File-System: ext4",
                        "Screen Resolution: 3840x2160");
        assertThat(rows(system.notes()))
                .containsExactly(
                        "Kernel Notes: Transparent Huge Pages: madvise",
                        "Compiler Notes: --build=x86_64-linux-gnu --enable-cet",
                        "Disk Notes: NONE / relatime,rw / Block Size: "
                                + Files.getFileStore(temp).getBlockSize(),
                        "Processor Notes: Scaling Governor: acpi-cpufreq schedutil (Boost: Enabled) - CPU Microcode: 0xa601203",
                        "Java Notes: " + System.getProperty("java.runtime.name") + " (build " + Runtime.version() + ")",
                        "Python Notes: Python 3.11.2",
                        "Security Notes: l1tf: Not affected + spectre_v2: Mitigation of Retpolines IBPB: conditional");

        machine.write(CPU + "cpu0/cpufreq/scaling_governor", "performance");
        machine.remove("usr/bin/gcc");
        assertThat(probe.describe(target).notes().get("Processor Notes")).contains("performance");
        assertThat(probe.describe(target).software()).containsKey("Compiler");
    }

    @Test
    void leavesOutWhatIsUnknown() {
        Prerequisites.linux();
        FakeMachine machine = new FakeMachine(temp);
        machine.write("sys/class/dmi/id/board_name", "To be filled by O.E.M.");

        SystemDescription system =
                new SystemProbe(machine.root(), Map.of()).describe(new Drives(machine.root()).resolve(temp));

        assertThat(system.hardware()).containsOnlyKeys("Processor", "Memory").containsEntry("Memory", "32GB");
        assertThat(system.software()).containsOnlyKeys("OS", "Kernel");
    }

    @Test
    void describesThisMachine() {
        Prerequisites.linux();
        SystemDescription system =
                new SystemProbe(SystemRoot.real(), Map.of()).describe(new Drives(SystemRoot.real()).resolve(temp));

        assertThat(system.software().get("Kernel"))
                .startsWith(Commands.run("uname", "-r").strip() + " (");
        assertThat(system.hardware()).containsKeys("Processor", "Memory");
    }

    private static List<String> rows(Map<String, String> fields) {
        return fields.entrySet().stream()
                .map(field -> field.getKey() + ": " + field.getValue())
                .toList();
    }

    private static void addHardware(FakeMachine machine) {
        machine.write(
                "proc/cpuinfo",
                "processor\t: 0\nmodel name\t: AMD Ryzen 9 7950X 16-Core Processor\nmicrocode\t: 0xa601203\n\n"
                        .repeat(4));
        for (int cpu = 0; cpu < 4; cpu++) {
            machine.write(CPU + "cpu" + cpu + "/topology/thread_siblings_list", cpu % 2 + "," + (cpu % 2 + 2));
        }
        machine.write(CPU + "cpu0/cpufreq/cpuinfo_max_freq", "4200000");
        machine.write("sys/class/dmi/id/board_vendor", "ASRock");
        machine.write("sys/class/dmi/id/board_name", "X670E PG Lightning");
        machine.write("sys/class/dmi/id/bios_version", "1.24");
        String module = """
                E:MEMORY_DEVICE_#_SIZE=17179869184
                E:MEMORY_DEVICE_#_TYPE=DDR5
                E:MEMORY_DEVICE_#_CONFIGURED_SPEED_MTS=6000
                E:MEMORY_DEVICE_#_MANUFACTURER=Kingston
                """;
        machine.write("run/udev/data/+dmi:id", module.replace('#', '1') + module.replace('#', '3'));
        machine.write("usr/share/misc/pci.ids", """
                # list
                1002  Advanced Micro Devices, Inc. [AMD/ATI]
                \t73ff  Navi 23 [Radeon RX 6600]
                \tab28  Navi 21/23 HDMI Audio Controller
                1022  Advanced Micro Devices, Inc. [AMD]
                1d6a  Aquantia Corp.
                \t07b1  AQC107
                \t14d8  Not the chipset
                """);
        List<String> devices = List.of(
                "060000 1022 14d8", "030000 1002 73ff", "040300 1002 ab28", "020000 1d6a 07b1", "020000 1d6a 07b1");
        for (int slot = 0; slot < devices.size(); slot++) {
            for (int field = 0; field < 3; field++) {
                machine.write(
                        "sys/bus/pci/devices/" + slot + "/"
                                + List.of("class", "vendor", "device").get(field),
                        "0x" + devices.get(slot).split(" ", -1)[field]);
            }
        }
        machine.write("sys/bus/pci/drivers/amdgpu/uevent", "");
        machine.link("sys/bus/pci/devices/1/driver", "sys/bus/pci/drivers/amdgpu");
        machine.write("sys/class/drm/card0-DP-1/status", "connected");
        machine.write("sys/class/drm/card0-DP-1/modes", "3840x2160\n1920x1080");
        machine.write(
                "sys/class/drm/card0-DP-1/edid",
                ByteBuffer.allocate(128)
                        .put(75, (byte) 0xfc)
                        .put(77, "ASUS VP28U\n  ".getBytes(StandardCharsets.US_ASCII))
                        .array());
    }

    private static void addSoftware(FakeMachine machine) {
        machine.program("gnome-shell", "echo GNOME Shell 44.0");
        machine.program("glxinfo", "echo 'OpenGL core profile version string: 4.6 (Core Profile) Mesa 23.0.2'");
        machine.program("vulkaninfo", "echo '  apiVersion         = 1.3.238'");
        machine.program("python3", "echo Python 3.11.2");
        machine.program("systemd-detect-virt", "echo none");
        machine.program(
                "gcc",
                "echo \"Configured with: ../configure -v --with-pkgversion='Debian 12' --prefix=/home/alice --enable-cet"
                        + " --build=x86_64-linux-gnu\" >&2; echo 'gcc version 12.2.0 (Debian 12)' >&2");
        machine.write("sys/kernel/mm/transparent_hugepage/enabled", "always [madvise] never");
        machine.write(CPU + "cpu0/cpufreq/scaling_driver", "acpi-cpufreq");
        machine.write(CPU + "cpu0/cpufreq/scaling_governor", "schedutil");
        machine.write(CPU + "cpufreq/boost", "1");
        machine.write(CPU + "vulnerabilities/l1tf", "Not affected");
        machine.write(CPU + "vulnerabilities/spectre_v2", "Mitigation: Retpolines, IBPB: conditional");
    }
}
