package io.drivebench.workload.io;

import io.drivebench.support.Quantities;
import io.drivebench.workload.Option;
import java.util.List;
import java.util.stream.Stream;

/** The options of an {@code io} test, with their labels, help and limits. */
final class IoOptions {
    static final double MOST_SECONDS = 86_400;

    static final List<Option> ALL = List.of(
            Option.choice(
                    "pattern",
                    "Pattern",
                    "In order or scattered; reading, writing or both.",
                    Stream.of(IoPattern.values()).map(IoPattern::key).toList()),
            Option.size(
                    "block",
                    "Block size",
                    "The bytes in each read or write.",
                    Quantities.MIB,
                    IoLimits.SMALLEST_SECTOR,
                    IoLimits.LARGEST_BLOCK),
            Option.count("depth", "Queue depth", "The reads and writes that each job keeps under way.", 8, 1, 1024),
            Option.count("jobs", "Jobs", "Threads, each on its own part of the file.", 1, 1, 64),
            Option.count("read-percent", "Reads in the mix (%)", "The share of reads in a mixed pattern.", 70, 0, 100),
            Option.flag("direct", "Direct I/O", "Bypass the page cache, so that the drive itself answers.", true),
            Option.flag(
                    "warm",
                    "Measure the page cache",
                    "With direct=false, load the file into memory first instead of evicting it.",
                    false),
            Option.choice(
                            "engine",
                            "Engine",
                            "How I/O is handed to the system; auto takes the best that works.",
                            List.of("auto", "io_uring", "aio", "sync"))
                    .footnote(),
            Option.size(
                            "size",
                            "File size",
                            "The size of the test file.",
                            Quantities.GIB,
                            Quantities.MIB,
                            16384 * Quantities.GIB)
                    .footnote(),
            Option.number("seconds", "Seconds", "The timed part of each trial.", 5, 0.01, MOST_SECONDS)
                    .footnote(),
            Option.number("ramp", "Ramp (seconds)", "Untimed I/O before each trial's timed part.", 0.5, 0, 3600)
                    .footnote(),
            Option.size(
                            "cap",
                            "Data cap",
                            "Ends a trial early once it has moved this much, to spare a fast drive; 0 for no cap.",
                            0,
                            0,
                            65536 * Quantities.GIB)
                    .asExtra("")
                    .footnote(),
            Option.text(
                            "rate",
                            "Fixed rate",
                            "Starts I/Os on a timetable, over all jobs, and times each from when it was due.",
                            "")
                    .asExtra(new Option.Extra(
                            "", IoRate.FORM, text -> IoRate.parse(text).map(IoRate::toString))),
            Option.count(
                            "flush",
                            "Flush every (writes)",
                            "Each job flushes after this many writes; 0 for never.",
                            0,
                            0,
                            1_000_000)
                    .asExtra(""),
            Option.text(
                            "blocks",
                            "Mix of block sizes",
                            "In place of one size, several with their shares of the I/Os.",
                            "")
                    .asExtra(new Option.Extra(
                            "block", BlockMix.FORM, text -> BlockMix.parse(text).map(BlockMix::toString))),
            Option.size(
                            "amount",
                            "Fixed amount",
                            "In place of a time, the bytes to move in each trial, over all jobs.",
                            0,
                            0,
                            65536 * Quantities.GIB)
                    .asExtra("seconds"),
            Option.number(
                            "limit",
                            "Time limit (seconds)",
                            "Ends a trial that has not moved its fixed amount by then.",
                            0,
                            0,
                            MOST_SECONDS)
                    .asExtra("")
                    .footnote(),
            Option.count(
                            "compressible",
                            "Compressible (%)",
                            "How much of the data is zeros, which flatters a drive that compresses.",
                            0,
                            0,
                            100)
                    .asExtra(""),
            Option.count(
                            "size-percent",
                            "Share of free space (%)",
                            "In place of a size, the test file's share of the free space.",
                            0,
                            0,
                            IoWorkload.MOST_SIZE_PERCENT)
                    .asExtra("size"));

    private IoOptions() {}
}
