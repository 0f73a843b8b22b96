package io.drivebench.system.description;

import io.drivebench.system.Fields;
import java.util.Optional;
import java.util.stream.Stream;
import oshi.SystemInfo;
import oshi.hardware.Baseboard;
import oshi.hardware.CentralProcessor;
import oshi.hardware.GraphicsCard;
import oshi.hardware.HardwareAbstractionLayer;
import oshi.hardware.NetworkIF;
import oshi.hardware.SoundCard;
import oshi.software.os.OperatingSystem;

/** The system table on Windows and macOS. It has no chipset, desktop, compiler, screen resolution or kernel notes. */
public final class OshiDescription {
    private final SystemInfo system = new SystemInfo();

    public Fields hardware() {
        HardwareAbstractionLayer machine = system.getHardware();
        CentralProcessor cpu = machine.getProcessor();
        Baseboard board = machine.getComputerSystem().getBaseboard();
        Fields fields = new Fields();
        String model = cpu.getProcessorIdentifier().getName();
        int cores = cpu.getPhysicalProcessorCount();
        fields.put(
                "Processor", HardwareNames.processor(model, cpu.getMaxFreq(), cores, cpu.getLogicalProcessorCount()));
        String bios = machine.getComputerSystem().getFirmware().getVersion();
        fields.put("Motherboard", HardwareNames.motherboard(board.getManufacturer(), board.getModel(), bios));
        fields.put("Memory", HardwareNames.memory(machine.getMemory().getTotal()));
        fields.put("Graphics", named(machine.getGraphicsCards().stream().map(GraphicsCard::getName)));
        fields.put(
                "Audio",
                named(machine.getSoundCards().stream().map(SoundCard::getName).limit(1)));
        Stream<byte[]> edids = machine.getDisplays().stream()
                .map(display -> display.getDisplayInfo().getEdid());
        fields.put("Monitor", HardwareNames.monitors(edids));
        Stream<NetworkIF> cards = machine.getNetworkIFs().stream().filter(NetworkIF::isConnectorPresent);
        fields.put("Network", named(cards.map(NetworkIF::getDisplayName)));
        return fields;
    }

    Fields software() {
        OperatingSystem os = system.getOperatingSystem();
        Fields fields = new Fields();
        fields.put("OS", os.getFamily() + " " + os.getVersionInfo().getVersion());
        Optional<String> build = HardwareNames.tidy(os.getVersionInfo().getBuildNumber());
        fields.put("Kernel", build.map(number -> number + " (" + System.getProperty("os.arch") + ")"));
        return fields;
    }

    private static String named(Stream<String> names) {
        return Fields.counted(names.flatMap(name -> HardwareNames.tidy(name).stream()));
    }
}
