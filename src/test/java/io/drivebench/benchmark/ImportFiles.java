package io.drivebench.benchmark;

import io.drivebench.compare.MadeUpRuns;
import io.drivebench.compare.options.ViewOptions;
import io.drivebench.model.Measurement;
import io.drivebench.model.Run;
import io.drivebench.report.ReportFormat;
import io.drivebench.report.ReportOptions;
import io.drivebench.report.ReportProgress;
import io.drivebench.report.ReportRequest;
import io.drivebench.report.Reports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Files of 100 runs with 1,000 values each, in the formats that can hold so many. */
enum ImportFiles {
    TABLE("A plain table as CSV"),
    CSV("Our CSV"),
    JSON("Our JSON"),
    PHORONIX("Phoronix XML");

    private static final int RUNS = 100;
    private static final int TESTS = 200;
    private static final int RESULTS_OF_A_TEST = 5;

    final String title;

    ImportFiles(String title) {
        this.title = title;
    }

    void write(Path file) throws IOException {
        Random random = new Random(1);
        if (this == TABLE) {
            Files.write(file, table(random));
            return;
        }
        List<Run> runs =
                IntStream.rangeClosed(1, RUNS).mapToObj(id -> run(id, random)).toList();
        new Reports(MadeUpRuns.WORKLOADS)
                .write(
                        new ReportRequest(
                                runs, ViewOptions.DEFAULT, ReportOptions.DEFAULT, ReportFormat.valueOf(name())),
                        file,
                        ReportProgress.NONE);
    }

    private static List<String> table(Random random) {
        List<String> rows = new ArrayList<>(List.of("run,test,unit,value"));
        for (int run = 0; run < RUNS; run++) {
            for (int test = 0; test < TESTS * RESULTS_OF_A_TEST; test++) {
                rows.add(String.format(Locale.ROOT, "r%d,t%d,MB/s,%.2f", run, test, 500 + 500 * random.nextDouble()));
            }
        }
        return rows;
    }

    private static Run run(int id, Random random) {
        return Run.builder("Drive " + id)
                .id(id)
                .measurements(IntStream.rangeClosed(1, TESTS)
                        .mapToObj(depth -> test(depth, random))
                        .toList())
                .build();
    }

    private static Measurement test(int depth, Random random) {
        return MadeUpRuns.test(
                "io:pattern=rand-read,block=4k,depth=" + depth,
                Stream.generate(() -> MadeUpRuns.noisy(random, 500 + random.nextInt(500), 0.03, 3))
                        .limit(RESULTS_OF_A_TEST)
                        .toList());
    }
}
