package io.drivebench.plan;

import io.drivebench.model.TestSpec;
import io.drivebench.support.Items;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The lists of tests that presets are made of. Tests that share loaded data stand next to each other. */
public final class PresetTests {
    private static final List<String> SEQUENTIAL = List.of("seq-read", "seq-write");
    private static final List<String> RANDOM = List.of("rand-read", "rand-write");

    private PresetTests() {}

    /** The four rows that most people know from CrystalDiskMark, read and write. */
    static List<TestSpec> classic(String timing) {
        return readsFirst(join(
                io(SEQUENTIAL, timing, "block=1m,depth=8", "block=1m,depth=1"),
                io(RANDOM, timing, "block=4k,depth=32", "block=4k,depth=1")));
    }

    public static List<TestSpec> standard() {
        return readsFirst(join(
                classic("seconds=5"),
                io(List.of("rand-mixed"), "seconds=5", "block=4k,depth=32,read-percent=70"),
                io(RANDOM, "seconds=5", "block=4k,depth=32,jobs=8")));
    }

    /** With the file, the warm-ups and the ramps, these caps come to under 40 GB in three trials. */
    static List<TestSpec> quick() {
        return Items.map(
                classic("seconds=2,ramp=0.25"),
                test -> reads(test)
                        ? test
                        : test.with("cap", SEQUENTIAL.contains(test.options().get("pattern")) ? "4g" : "1g"));
    }

    static List<TestSpec> checkup() {
        return join(quick(), tests("sustained-write", "size=32g,seconds=30,depth=4"));
    }

    /** The small transfers are those of Raspberry Pi's card test. They come last, since they leave a card slow. */
    static List<TestSpec> sdCard() {
        return join(
                tests("sustained-write", "size=4g,seconds=60,depth=1"),
                io(RANDOM, "size=64m,seconds=3", "block=4k,depth=4"));
    }

    static List<TestSpec> crystalDefault() {
        return classic("seconds=5,ramp=1");
    }

    static List<TestSpec> crystalNvme() {
        return readsFirst(join(
                io(SEQUENTIAL, "seconds=5,ramp=1", "block=1m,depth=8", "block=128k,depth=32"),
                io(RANDOM, "seconds=5,ramp=1", "block=4k,depth=32,jobs=16", "block=4k,depth=1")));
    }

    static List<TestSpec> boxCheck() {
        return readsFirst(join(
                io(SEQUENTIAL, "seconds=5", "block=1m,depth=32"),
                io(RANDOM, "seconds=5", "block=4k,depth=32,jobs=16")));
    }

    static List<TestSpec> readOnly() {
        return classic("seconds=5").stream().filter(PresetTests::reads).toList();
    }

    static List<TestSpec> blockSweep() {
        return readsFirst(io(
                SEQUENTIAL,
                "depth=4,seconds=1,ramp=0.25",
                each("block=", "4k", "8k", "16k", "32k", "64k", "128k", "256k", "512k", "1m", "2m", "4m", "8m")));
    }

    static List<TestSpec> depthSweep() {
        return readsFirst(io(RANDOM, "block=4k,seconds=1,ramp=0.25", each("depth=", 1, 2, 4, 8, 16, 32, 64, 128, 256)));
    }

    /** The fio tests of five published reviews. Their "Direct: No" still opened with O_DIRECT, so it adds no test. */
    static List<TestSpec> publishedIo() {
        String older = "depth=64,seconds=20,ramp=5";
        return join(
                io(SEQUENTIAL, older, "block=2m,engine=io_uring"),
                io(RANDOM, older, "block=4k,engine=io_uring"),
                io(SEQUENTIAL, older, "block=2m,engine=aio"),
                io(RANDOM, older, "block=2m,engine=aio"),
                io(List.of("seq-read"), "depth=64,seconds=60,ramp=5", "block=2m,engine=io_uring,jobs=64"),
                io(List.of("seq-write"), "depth=64,seconds=60,ramp=5", each("block=2m,engine=io_uring,jobs=", 1, 16)));
    }

    static List<TestSpec> files() {
        return join(
                fsMark(),
                tests("fs-mark", "files=1000,sync=false"),
                dbench(),
                tests("ior", "block=2m", "block=256m"),
                tests("build-gcc", "build=full"));
    }

    static List<TestSpec> databases() {
        return join(
                sqlite(1, 2, 4, 8, 16),
                reviewPgbench(),
                tests("pgbench", each("scale=1000,clients=", 1, 50, 1000)),
                tests("mariadb-slap", "clients=64"),
                tests(
                        "mariadb-oltp",
                        each(
                                "threads=128,test=oltp_",
                                "read_only",
                                "point_select",
                                "read_write",
                                "write_only",
                                "update_index",
                                "update_non_index")),
                cockroach(),
                clickHouse(),
                tests("cassandra", ""));
    }

    /** Phoronix's review of the Corsair MP700, May 2023. */
    static List<TestSpec> fullReview() {
        return join(
                fsMark(),
                io(SEQUENTIAL, "depth=64,seconds=20,ramp=5", "block=2m"),
                dbench(),
                cockroach(),
                clickHouse(),
                tests("mariadb-slap", "clients=64"),
                reviewPgbench(),
                sqlite(1, 2, 4, 8));
    }

    static List<TestSpec> postgreSql() {
        return join(
                tests("commit-latency", "block=8k"),
                io(RANDOM, "block=8k,seconds=5", "depth=1", "depth=32"),
                tests(
                        "pgbench",
                        each("scale=100,seconds=30,", "clients=1", "clients=50", "clients=50,mode=read-only")));
    }

    /**
     * The same test with less work. Each changes an option that identifies its result, so that it never shares a
     * chart with the published form.
     */
    static TestSpec shortened(TestSpec test) {
        String less = switch (test.workload()) {
            case "io" -> "depth=32,seconds=5,ramp=1";
            case "fs-mark" -> "files=" + Integer.parseInt(test.options().getOrDefault("files", "1000")) / 10;
            case "ior" -> "repetitions=3";
            case "sqlite" -> "rows=500";
            case "dbench" -> "seconds=15";
            case "pgbench" -> "scale=20,seconds=15";
            case "mariadb-slap" -> "queries=200,seconds=10";
            case "mariadb-oltp" -> "rows=50000,seconds=15";
            case "cassandra" -> "seconds=20,warmup=20000";
            case "clickhouse" -> "rows=1000000";
            case "cockroach" -> "seconds=15,ramp=3";
            case "build-gcc" -> "build=short";
            default -> throw new IllegalArgumentException("no short form of " + test);
        };
        Map<String, String> options = new LinkedHashMap<>(test.options());
        options.putAll(TestSpec.parse(":" + less).options());
        return new TestSpec(test.workload(), options);
    }

    private static List<TestSpec> fsMark() {
        return tests("fs-mark", "files=1000", "files=5000,threads=4", "files=4000,dirs=32");
    }

    private static List<TestSpec> dbench() {
        return tests("dbench", each("clients=", 6, 12));
    }

    private static List<TestSpec> sqlite(Object... copies) {
        return tests("sqlite", each("copies=", copies));
    }

    private static List<TestSpec> reviewPgbench() {
        return tests("pgbench", each("scale=100,clients=", 50, 100, 250));
    }

    private static List<TestSpec> cockroach() {
        return tests("cockroach", each("concurrency=128,read-percent=", 50, 60, 95));
    }

    private static List<TestSpec> clickHouse() {
        return tests("clickhouse", "data=generated,rows=100000000");
    }

    private static List<TestSpec> io(List<String> patterns, String common, String... variants) {
        return Stream.of(variants)
                .flatMap(variant ->
                        patterns.stream().map(pattern -> "io:pattern=" + pattern + "," + variant + "," + common))
                .map(TestSpec::parse)
                .toList();
    }

    private static List<TestSpec> tests(String workload, String... variants) {
        return Stream.of(variants)
                .map(variant -> TestSpec.parse(workload + ":" + variant))
                .toList();
    }

    private static String[] each(String prefix, Object... values) {
        return Stream.of(values).map(value -> prefix + value).toArray(String[]::new);
    }

    /** A drive goes on emptying its cache after a write test, which would slow a read that followed. */
    private static List<TestSpec> readsFirst(List<TestSpec> tests) {
        return tests.stream().sorted(Comparator.comparing(test -> !reads(test))).toList();
    }

    private static boolean reads(TestSpec test) {
        return test.options().getOrDefault("pattern", "").endsWith("read");
    }

    @SafeVarargs
    private static List<TestSpec> join(List<TestSpec>... lists) {
        List<TestSpec> all = new ArrayList<>();
        for (List<TestSpec> list : lists) {
            all.addAll(list);
        }
        return all;
    }
}
