package io.drivebench.testing;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The drives of the hardware lab, as a real kernel and udev described them. See docs/lab.md. */
public final class LabCapture {
    private LabCapture() {}

    /** What the lab mounts at /mnt/NAME appears at the machine's {@code folder(NAME)}. */
    public static FakeMachine machine(Path parent) {
        Prerequisites.linux();
        FakeMachine machine = new FakeMachine(parent);
        Map<String, String> texts = new HashMap<>();
        for (String entry : entries()) {
            String[] fields = entry.split(" ", 3);
            String path = fields[0];
            switch (fields[1]) {
                case "link" -> {
                    // Nothing else is captured of a driver's folder, and the link must not dangle.
                    machine.write(fields[2] + "/uevent", "");
                    machine.link(path, fields[2]);
                }
                case "base64" -> machine.write(path, Base64.getDecoder().decode(fields[2]));
                case "line" -> texts.merge(path, fields[2], (earlier, next) -> earlier + "\n" + next);
                default -> throw new IllegalStateException("Not a line of a capture: " + entry);
            }
        }
        texts.remove("proc/self/mountinfo").lines().forEach(line -> mount(machine, line));
        texts.forEach(machine::write);
        return machine;
    }

    private static void mount(FakeMachine machine, String mountInfo) {
        List<String> fields = List.of(mountInfo.split(" ", -1));
        int dash = fields.indexOf("-");
        machine.mount(
                machine.folder(FakeMachine.name(fields.get(4))),
                fields.get(2),
                fields.get(dash + 1),
                fields.get(dash + 2),
                fields.get(5) + "," + fields.get(dash + 3));
    }

    private static List<String> entries() {
        try (InputStream capture = LabCapture.class.getResourceAsStream("lab-capture.txt")) {
            return new String(capture.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
