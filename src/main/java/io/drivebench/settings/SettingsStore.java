package io.drivebench.settings;

import io.drivebench.support.DrivebenchException;
import io.drivebench.support.Log;
import io.drivebench.support.OwnerOnly;
import io.drivebench.support.WholeFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.commons.io.input.BOMInputStream;

/** Keeps the settings in a properties file, which reads quickly enough for the first frame of the window. */
public final class SettingsStore {
    private final Path file;
    private volatile Settings current;

    public SettingsStore(Path file) {
        this.file = file.toAbsolutePath();
        this.current = read(file);
    }

    public Settings current() {
        return current;
    }

    /** Applies a change at once and saves it. If saving fails, the change still holds until the program ends. */
    public synchronized Settings update(UnaryOperator<Settings> change) {
        Settings changed = change.apply(current);
        if (changed.equals(current)) {
            return current;
        }
        current = changed;
        Properties properties = new Properties();
        properties.putAll(changed.values());
        try {
            OwnerOnly.createFolders(file.resolveSibling(""));
            WholeFile.write(
                    file,
                    WholeFile.Readers.OWNER_ONLY,
                    out -> properties.store(
                            new OutputStreamWriter(out, StandardCharsets.UTF_8), "Drivebench settings"));
        } catch (IOException | DrivebenchException e) {
            Log.warning("Cannot save the settings", e);
        }
        return changed;
    }

    private static Settings read(Path file) {
        if (!Files.exists(file)) {
            return new Settings(Map.of());
        }
        Properties properties = new Properties();
        try (InputStream in = BOMInputStream.builder().setPath(file).get()) {
            properties.load(new InputStreamReader(in, StandardCharsets.UTF_8));
        } catch (IOException | IllegalArgumentException e) {
            Log.warning("Cannot read all of the settings", e);
        }
        return new Settings(properties.stringPropertyNames().stream()
                .collect(Collectors.toMap(key -> key, properties::getProperty)));
    }
}
