package io.drivebench.plan.jobfile;

import io.drivebench.engine.HostKernel;
import io.drivebench.engine.IoLoad;
import io.drivebench.engine.IoShape;
import io.drivebench.support.Items;
import io.drivebench.support.Quantities;
import io.drivebench.workload.Choices;
import io.drivebench.workload.commit.CommitLatencyWorkload;
import io.drivebench.workload.io.IoRate;
import io.drivebench.workload.io.IoWorkload;
import io.drivebench.workload.io.ScratchFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The options with which fio does the I/O of a test. */
final class JobWriter {
    static final Set<String> WORKLOADS = Set.of("io", "sustained-write", "commit-latency");

    private static final int PAGE = 4096;
    private static final int SECTOR = 512;

    private final Choices test;
    private final Map<String, String> options = new LinkedHashMap<>();

    private JobWriter(Choices test) {
        this.test = test;
    }

    /** Takes a test of one of the {@link #WORKLOADS}. Tests with the same file name can share that file. */
    static Map<String, String> options(Choices test, int number) {
        JobWriter writer = new JobWriter(test);
        switch (test.spec().workload()) {
            case "sustained-write" -> writer.sustainedWrite(number);
            case "commit-latency" -> writer.commits(number);
            default -> writer.io(IoWorkload.load(test));
        }
        return writer.options;
    }

    private void put(String name, Object value) {
        options.put(name, value.toString());
    }

    private void putSize(String name, long bytes) {
        put(name, Quantities.compactSize(bytes));
    }

    private void putTime(String name, double seconds) {
        long millis = Math.round(seconds * 1000);
        if (millis > 0) {
            put(name, millis % 1000 == 0 ? millis / 1000 + "s" : millis + "ms");
        }
    }

    private void io(IoLoad load) {
        IoShape shape = load.shape();
        long bytes = test.has("size")
                ? ScratchFile.filledSize(test.size("size"))
                : Math.max(Quantities.GIB, (long) load.block() * load.jobs());
        String direction = test.text("pattern").replaceFirst(".*-", "").replace("mixed", "rw");
        put(
                "filename",
                "drivebench-" + Quantities.compactSize(bytes)
                        + (shape.zeroPercent() > 0 ? "-" + shape.zeroPercent() : "") + ".data");
        put("rw", (load.sequential() ? "" : "rand") + direction);
        if (direction.equals("rw")) {
            put("rwmixread", load.readPercent());
        }
        if (shape.mix().isEmpty()) {
            putSize("bs", load.block());
        } else {
            put("bssplit", test.text("blocks"));
            // With its map of the blocks visited, fio cuts a large block short where it meets one of them.
            put("norandommap", 1);
        }
        put("ioengine", engine(test.text("engine")));
        put("iodepth", load.depth());
        parts(load, bytes);
        caching(load);
        long amount = shape.amountIn(test.number("seconds"));
        if (amount == 0) {
            put("time_based", 1);
            putTime("runtime", test.number("seconds"));
            putTime("ramp_time", test.number("ramp"));
        } else {
            // No ramp, in which fio would use up the amount.
            putSize("io_size", Math.max(load.block(), amount / load.jobs()));
            putTime("runtime", test.number(test.has("cap") ? "seconds" : "limit"));
        }
        IoRate.parse(test.text("rate")).ifPresent(rate -> rate(load, rate.inBytes(), direction.equals("rw")));
        if (shape.flushEvery() > 0) {
            put("fdatasync", shape.flushEvery());
        }
        if (shape.zeroPercent() == 100) {
            put("zero_buffers", 1);
        } else if (shape.zeroPercent() > 0) {
            put("buffer_compress_percentage", shape.zeroPercent());
        }
    }

    private static String engine(String ours) {
        return switch (ours) {
            case "sync" -> "psync";
            case "aio" -> "libaio";
            default ->
                switch (HostKernel.current()) {
                    case LINUX -> "io_uring";
                    case WINDOWS -> "windowsaio";
                    case MAC -> "posixaio";
                };
        };
    }

    /** Each job gets its own part of one file. */
    private void parts(IoLoad load, long bytes) {
        long part = bytes / load.jobs();
        long aligned = part / PAGE * PAGE >= load.block() ? part / PAGE * PAGE : part / SECTOR * SECTOR;
        putSize("size", aligned);
        if (load.jobs() > 1) {
            put("numjobs", load.jobs());
            putSize("offset_increment", aligned);
        }
    }

    private void caching(IoLoad load) {
        put("direct", load.caching() == IoLoad.Caching.DIRECT ? 1 : 0);
        if (load.caching() == IoLoad.Caching.WARM) {
            put("pre_read", 1);
        } else if (load.caching() == IoLoad.Caching.COLD && load.writes()) {
            put("end_fsync", 1);
        }
        if (load.writes()) {
            put("overwrite", 1);
        }
    }

    /** fio's rates are whole numbers, for each job and each direction. */
    private void rate(IoLoad load, boolean inBytes, boolean mixed) {
        double each = load.shape().rate() / load.jobs();
        List<Double> rates = mixed && load.readPercent() % 100 != 0
                ? List.of(each * load.readPercent() / 100, each * (100 - load.readPercent()) / 100)
                : List.of(each);
        if (mixed && rates.size() == 1) {
            // With a rate for both directions, fio would do both whatever the mix.
            put("rw", (load.sequential() ? "" : "rand") + (load.writes() ? "write" : "read"));
        }
        boolean whole =
                !inBytes && load.shape().mix().isEmpty() && rates.stream().allMatch(rate -> rate % 1 == 0);
        double unit = whole ? 1 : load.meanBlock();
        put(
                whole ? "rate_iops" : "rate",
                Items.join(",", rates, rate -> String.valueOf(Math.max(1, Math.round(rate * unit)))));
    }

    private void sustainedWrite(int number) {
        newFile(number, test.size("size"));
        put("ioengine", engine("auto"));
        put("iodepth", test.count("depth"));
        put("direct", 1);
    }

    private void commits(int number) {
        boolean append = test.flag("append");
        newFile(number, append ? JobTranslator.ETCD_BYTES : CommitLatencyWorkload.FILE_BYTES);
        put("ioengine", "psync");
        put("fdatasync", 1);
        if (!append) {
            put("overwrite", 1);
            put("time_based", 1);
        }
    }

    private void newFile(int number, long bytes) {
        put("filename", "drivebench-test-" + number + ".data");
        put("rw", "write");
        putSize("bs", test.size("block"));
        putSize("size", bytes);
        putTime("runtime", test.number("seconds"));
    }
}
