package io.drivebench.match;

import io.drivebench.model.Result;
import io.drivebench.model.TestSpec;
import io.drivebench.support.Items;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The titles and descriptions, current and older, under which the Phoronix Test Suite reports our other workloads. */
final class PhoronixWordings {
    private static final String TARGET = "(?: - Disk Target: (?!.* - ).*)?";
    private static final String POSTGRESQL = "PostgreSQL|PostgreSQL pgbench";
    private static final String MODE = " - Mode: (Read Write|Read Only)";
    private static final String NUMBERED = "Scaling Factor: (\\d+) - Clients: (\\d+)" + MODE;
    private static final String NAMED =
            "Scaling: (Buffer Test|Mostly RAM|On-Disk) - Test: (Single Thread|Normal Load|Heavy Contention)" + MODE;
    private static final String FILES =
            "Test: (\\d+) Files(?:, (\\d+) Sub Dirs)?, (\\d+[KM]B) Size(?:, (\\d+) Threads)?";
    private static final String FS_MARK = "fs-mark:files=$1,dirs=$2,size=$3,threads=$4";
    private static final String PGBENCH = "pgbench:scale=$1,clients=$2,mode=$3";
    private static final String NAMED_PGBENCH = "pgbench:scaling=$1,load=$2,mode=$3";
    private static final String HITS = "100M Rows Hits Dataset, ";
    private static final String QUERIES_A_MINUTE = "Queries Per Minute, Geo Mean";
    private static final String QUERIES_A_SECOND = "Queries Per Second";

    /** In {@code test}, $1 stands for a group of the description; an option whose group is absent keeps its default. */
    private record Wording(List<String> titles, Pattern description, String unit, String test, String metric) {
        Wording(String titles, String description, String unit, String test, String metric) {
            this(
                    Items.split(titles.toLowerCase(Locale.ROOT), "\\|"),
                    Pattern.compile("(?i)" + description),
                    unit,
                    test,
                    metric);
        }

        Optional<Match> match(Result result) {
            // A failed entry may have no unit.
            boolean sameUnit =
                    result.unit().equalsIgnoreCase(unit) || (result.unit().isEmpty() && result.score() == null);
            Matcher words = description.matcher(result.description());
            if (!sameUnit || !words.matches()) {
                return Optional.empty();
            }
            StringBuilder filled = new StringBuilder();
            words.appendReplacement(filled, test);
            TestSpec spec =
                    TestSpec.parse(filled.toString().toLowerCase(Locale.ROOT).replace(' ', '-'));
            Map<String, String> options = new LinkedHashMap<>(spec.options());
            options.values().removeIf(String::isEmpty);
            return Optional.of(new Match(new TestSpec(spec.workload(), options), metric));
        }
    }

    private static final List<Wording> WORDINGS = List.of(
            new Wording("FS-Mark", FILES, "Files/s", FS_MARK, "files"),
            new Wording("FS-Mark", FILES + ", No Sync/FSync", "Files/s", FS_MARK + ",sync=false", "files"),
            new Wording("Dbench", "Client Count: (\\d+)", "MB/s", "dbench:clients=$1", "throughput"),
            new Wording("Dbench", "(\\d+) Clients?", "MB/s", "dbench:clients=$1", "throughput"),
            new Wording("IOR", "Block Size: (\\d+MB)" + TARGET, "MB/s", "ior:block=$1", "throughput"),
            new Wording("SQLite", "Threads / Copies: (\\d+)", "Seconds", "sqlite:copies=$1", "seconds"),
            new Wording(
                    "SQLite",
                    "Threads / Copies: (\\d+) - Journal: WAL",
                    "Seconds",
                    "sqlite:copies=$1,journal=wal",
                    "seconds"),
            new Wording("SQLite", "Timed SQLite Insertions", "Seconds", "sqlite:copies=1", "seconds"),
            new Wording(POSTGRESQL, NUMBERED, "TPS", PGBENCH, "tps"),
            new Wording(POSTGRESQL, NUMBERED + " - Average Latency", "ms", PGBENCH, "latency"),
            new Wording(POSTGRESQL, NAMED, "TPS", NAMED_PGBENCH, "tps"),
            new Wording(POSTGRESQL, NAMED + " - Average Latency", "ms", NAMED_PGBENCH, "latency"),
            new Wording(
                    "MariaDB|MariaDB mariadb-slap",
                    "Clients: (\\d+)",
                    QUERIES_A_SECOND,
                    "mariadb-slap:clients=$1",
                    "qps"),
            new Wording(
                    "MariaDB",
                    "Test: (oltp_\\w+) - Threads: (\\d+)",
                    QUERIES_A_SECOND,
                    "mariadb-oltp:test=$1,threads=$2",
                    "qps"),
            new Wording(
                    "CockroachDB",
                    "Workload: KV, (\\d+)% Reads - Concurrency: (\\d+)",
                    "ops/s",
                    "cockroach:read-percent=$1,concurrency=$2",
                    "ops"),
            new Wording(
                    "ClickHouse", HITS + "First Run / Cold Cache", QUERIES_A_MINUTE, "clickhouse:data=hits", "first"),
            new Wording("ClickHouse", HITS + "Second Run", QUERIES_A_MINUTE, "clickhouse:data=hits", "second"),
            new Wording("ClickHouse", HITS + "Third Run", QUERIES_A_MINUTE, "clickhouse:data=hits", "third"),
            new Wording("Apache Cassandra", "Test: Writes", "Op/s", "cassandra", "ops"),
            new Wording("Timed GCC Compilation", "Time To Compile", "Seconds", "build-gcc:build=full", "seconds"));

    private static final Set<String> TITLES = Set.copyOf(Items.flatMap(WORDINGS, Wording::titles));

    private PhoronixWordings() {}

    static Optional<Match> match(Result result) {
        String title = result.title().toLowerCase(Locale.ROOT);
        if (!TITLES.contains(title)) {
            return Optional.empty();
        }
        return WORDINGS.stream()
                .filter(wording -> wording.titles().contains(title))
                .flatMap(wording -> wording.match(result).stream())
                .findFirst()
                .map(match -> PhoronixProfiles.asItRan(match, result));
    }
}
