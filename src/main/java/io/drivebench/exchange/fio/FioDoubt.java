package io.drivebench.exchange.fio;

/** Why a job's figures are not those of the plain test that its options name. Each keeps it off that test's chart. */
enum FioDoubt {
    /** It moved data in other directions than its pattern says. */
    DIRECTION,
    /** Its bytes for each I/O are not its block size. */
    BLOCK,
    /** Its bytes for each I/O are not the mean of its mix of block sizes. */
    MIX,
    /** Its queue stood at another level than its depth. */
    DEPTH,
    /** With direct I/O, it had less than half as many I/Os under way as its depth allows. */
    IDLE,
    /** It flushed, which its options do not say. */
    FLUSHES,
    /** Its figures are the total of several sections, as more I/Os under way than its depth allows also show. */
    GROUP,
    /** Some of its clones are missing from the output. */
    PARTIAL,
    /** The output allows several readings of its options. */
    UNSURE,
    BESIDE,
    HOSTS
}
