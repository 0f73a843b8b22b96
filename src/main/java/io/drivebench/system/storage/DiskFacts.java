package io.drivebench.system.storage;

import io.drivebench.model.Drive;
import io.drivebench.system.KernelFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Describes one Linux disk from sysfs and udev's records, without reading from it. */
public final class DiskFacts {
    public static final String USB_DRIVER = "USB driver";
    private static final List<Map.Entry<String, String>> BUSES = List.of(
            Map.entry("/ata\\d", "SATA"),
            Map.entry("/virtio\\d", "virtio"),
            Map.entry("/vbd-", "Xen"),
            Map.entry("/session\\d", "iSCSI"),
            Map.entry("/rport-", "Fibre Channel"),
            Map.entry("/end_device-", "SAS"),
            Map.entry("/mmc\\d", "MMC"),
            Map.entry("/pmem\\d", "NVDIMM"));

    private final BlockDevice disk;
    private final Path controller;
    private final Optional<Path> usb;
    private final Optional<AtaIdentity> ata;

    private DiskFacts(BlockDevice disk) {
        this.disk = disk;
        controller = disk.controller();
        usb = KernelFiles.nearestWith(disk.folder(), "idVendor");
        ata = AtaIdentity.of(disk);
    }

    static Drive of(BlockDevice disk) {
        return new DiskFacts(disk).drive();
    }

    /** Unlike the whole description, this sends the drive no command. */
    public static String idOf(BlockDevice disk) {
        return new DiskFacts(disk).id();
    }

    private Drive drive() {
        String bus = bus();
        String model = model().orElse(bus.equals("virtio") ? "Virtio disk" : bus + " disk");
        Optional<Drive.Link> link = switch (bus) {
            case "NVMe" -> Links.pcie(controller);
            case "SATA" -> Links.sata(disk);
            default -> usb.flatMap(Links::usb);
        };
        Drive.Kind kind = kind(bus, model);
        long sector = KernelFiles.number(disk.file("queue/logical_block_size")).orElse(512L);
        Double limit =
                disk.isSuspended() ? null : Hwmon.of(disk).flatMap(Hwmon::limit).orElse(null);
        // A hypervisor makes up the link of an emulated drive.
        Drive.Link real = kind == Drive.Kind.VIRTUAL ? null : link.orElse(null);
        String serial = serial().orElse(null);
        return new Drive(
                id(), disk.name(), model, serial, disk.bytes(), bus, kind, (int) sector, real, limit, details());
    }

    /** Without a serial number, the world-wide name tells it from another of the same model, or else its port. */
    private String id() {
        String namespace = disk.text("nsid").orElse("");
        return serial().map(number -> StableIds.ofDrive(number, model().orElse(""), namespace, disk.bytes()))
                .or(() -> disk.text("wwid").or(() -> disk.text("device/wwid")).map(StableIds::of))
                .orElseGet(() -> StableIds.of(model().orElse(""), namespace, disk.bytes(), attachment()));
    }

    /** The path in sysfs without the numbers that are handed out in order of discovery. */
    private String attachment() {
        return controller
                .toString()
                .replaceFirst(".*?/devices/", "")
                .replaceAll("/(host|target|virtio|nvme)\\d+|/\\d+(?=(:\\d+){3}$)", "/");
    }

    private String bus() {
        String path = disk.folder().toString().replaceFirst(".*?/devices/", "/");
        if (usb.isPresent()) {
            return "USB";
        }
        if (disk.name().startsWith("nvme")) {
            return KernelFiles.text(controller.resolve("transport"))
                    .filter(transport -> transport.matches("tcp|rdma|fc|loop"))
                    .map(transport -> "NVMe over " + transport.toUpperCase(Locale.ROOT))
                    .orElse("NVMe");
        }
        return BUSES.stream()
                .filter(known -> Pattern.compile(known.getKey()).matcher(path).find())
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse("SCSI");
    }

    private Optional<String> model() {
        return ata.flatMap(AtaIdentity::model)
                .or(() -> disk.udev("ID_ATA")
                        .flatMap(known -> disk.udev("ID_MODEL"))
                        .map(model -> model.replace('_', ' ')))
                .or(() -> disk.text("device/model").map(this::withVendor))
                .or(() -> disk.text("device/name"))
                .map(model -> model.replaceAll("[\\s\\p{Cntrl}]+", " "));
    }

    private String withVendor(String model) {
        return disk.text("device/vendor")
                .filter(vendor -> !vendor.equals("ATA") && !vendor.startsWith("0x") && !model.startsWith(vendor))
                .map(vendor -> vendor + " " + model)
                .orElse(model);
    }

    private Optional<String> serial() {
        byte[] page = KernelFiles.bytes(disk.file("device/vpd_pg80"));
        return Stream.of(
                        ata.flatMap(AtaIdentity::serial),
                        disk.text("device/serial"),
                        disk.text("serial"),
                        KernelFiles.nonBlank(
                                page.length > 4 ? new String(page, 4, page.length - 4, StandardCharsets.US_ASCII) : ""),
                        disk.udev("ID_SERIAL_SHORT"),
                        usb.flatMap(device -> KernelFiles.text(device.resolve("serial"))))
                .flatMap(Optional::stream)
                .filter(StableIds::isSerial)
                .findFirst();
    }

    private Optional<Long> rotation() {
        return ata.flatMap(AtaIdentity::rotation)
                .or(() -> disk.udev("ID_ATA_ROTATION_RATE_RPM").flatMap(KernelFiles::leadingNumber));
    }

    private Drive.Kind kind(String bus, String model) {
        if (bus.matches("virtio|Xen|iSCSI|Fibre Channel|NVMe over.*") || StableIds.isVirtualModel(model)) {
            return Drive.Kind.VIRTUAL;
        }
        // Many USB bridges claim to rotate whatever is behind them.
        return rotation()
                .or(() -> KernelFiles.number(disk.file("queue/rotational")).filter(flag -> flag == 0 || usb.isEmpty()))
                .map(rate -> rate == 0 ? Drive.Kind.SOLID_STATE : Drive.Kind.ROTATING)
                .orElse(Drive.Kind.UNKNOWN);
    }

    private Map<String, String> details() {
        Map<String, String> details = new LinkedHashMap<>();
        ata.flatMap(AtaIdentity::firmware)
                .or(() -> disk.text("device/firmware_rev"))
                .or(() -> disk.udev("ID_REVISION"))
                .or(() -> disk.text("device/rev"))
                .ifPresent(firmware -> details.put(Drive.FIRMWARE, firmware));
        rotation().filter(rpm -> rpm > 0).ifPresent(rpm -> details.put("Rotation", rpm + " rpm"));
        disk.text("queue/physical_block_size").ifPresent(bytes -> details.put("Physical sector", bytes + " B"));
        disk.text("queue/write_cache").ifPresent(mode -> details.put(Drive.WRITE_CACHE, mode));
        disk.text("queue/scheduler")
                .map(choices -> KernelFiles.find("\\[(.+)]", choices).orElse(choices))
                .ifPresent(scheduler -> details.put(Drive.SCHEDULER, scheduler));
        usb.flatMap(device -> KernelFiles.nearestWith(disk.folder(), "bInterfaceNumber"))
                .flatMap(function -> KernelFiles.real(function.resolve("driver")))
                .ifPresent(driver -> details.put(USB_DRIVER, KernelFiles.name(driver)));
        return details;
    }
}
