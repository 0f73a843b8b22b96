package io.drivebench.services;

import io.drivebench.compare.data.References;
import io.drivebench.model.Measurement;
import io.drivebench.model.Run;
import io.drivebench.plan.Presets;
import io.drivebench.stats.StudentT;
import io.drivebench.support.Daemons;
import io.drivebench.support.Json;
import io.drivebench.support.Log;
import io.drivebench.workload.Workloads;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.sql.SQLException;
import java.util.List;
import org.sqlite.SQLiteConfig;

/** What is slow the first time. A start has it set up on a second processor while the first does something else. */
public enum Preload {
    SQLITE,
    WORKLOADS,
    PRESETS,
    STORED_RUNS,
    STATISTICS,
    FONTS;

    /** Returns at once. A failure shows again where the part is really used, and is reported there. */
    public static void start(Preload... parts) {
        Daemons.start("preload", () -> {
            try {
                for (Preload part : parts) {
                    var unused = part.load();
                }
            } catch (SQLException | RuntimeException | Error e) {
                Log.fine("Preloading ended early", e);
            }
        });
    }

    private Object load() throws SQLException {
        return switch (this) {
            case SQLITE -> {
                SQLiteConfig config = new SQLiteConfig();
                config.createConnection("jdbc:sqlite::memory:").close();
                yield config;
            }
            case WORKLOADS -> Workloads.builtIn();
            case PRESETS -> Presets.all();
            case STORED_RUNS -> List.of(Json.MAPPER.readerFor(Measurement.class), Json.MAPPER.readerFor(Run.class));
            case STATISTICS -> List.of(StudentT.critical(0.05, 2), References.TABLE);
            case FONTS ->
                new Font(Font.SANS_SERIF, Font.PLAIN, 12).getStringBounds("0", new FontRenderContext(null, true, true));
        };
    }
}
