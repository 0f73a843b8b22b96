package io.drivebench.engine;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** The memory that an io_uring shares with the kernel, as in linux/io_uring.h. Only its creating thread may use it. */
final class UringRing implements AutoCloseable {
    static final int SQE_BYTES = 64;

    private static final VarHandle INT = MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.nativeOrder());
    private static final int CQE_BYTES = 16;
    private static final int CQE_RESULT = 8;
    private static final long SQES_MAPPING = 0x10000000L;
    private static final int MAP_POPULATE = 0x8000;
    private static final int ENTER_GETEVENTS = 1;
    private static final int ENTER_REGISTERED_RING = 1 << 4;
    private static final int REGISTER_RING = 20;
    private static final int UNREGISTER_RING = 21;
    /** Of struct io_uring_rsrc_update, which begins with an index. */
    private static final int UPDATE_BYTES = 16;

    private static final int UPDATE_DESCRIPTOR = 8;
    private static final int NO_INDEX = -1;
    /** Came with plain reads and writes, in Linux 5.6. */
    private static final int FEATURE_RW_CUR_POS = 1 << 3;

    private static final int COOP_TASKRUN = 1 << 8;
    private static final int SINGLE_ISSUER = 1 << 12;
    private static final int DEFER_TASKRUN = 1 << 13;
    private static final List<Integer> SETUP_FLAGS =
            List.of(COOP_TASKRUN | SINGLE_ISSUER | DEFER_TASKRUN, COOP_TASKRUN, 0);

    // Field offsets in struct io_uring_params.
    private static final int PARAMS_BYTES = 120;
    private static final int SQ_ENTRIES = 0;
    private static final int CQ_ENTRIES = 4;
    private static final int FLAGS = 8;
    private static final int FEATURES = 20;
    private static final int SQ_TAIL = 44;
    private static final int SQ_ARRAY = 64;
    private static final int CQ_HEAD = 80;
    private static final int CQ_TAIL = 84;
    private static final int CQ_CQES = 100;

    private final int descriptor;
    /** The ring's place among the thread's registered ones (Linux 5.18), which spares each call a look-up. */
    private final int index;

    private final long ringsAddress;
    private final long entriesAddress;
    private final ByteBuffer rings;
    private final ByteBuffer entries;
    private final int submissionMask;
    private final int completionMask;
    private final int submissionTailAt;
    private final int completionHeadAt;
    private final int completionTailAt;
    private final int completionsAt;
    private int submissionTail;
    private int unsubmitted;
    private int completionHead;

    private UringRing(int descriptor, ByteBuffer params) throws EngineRefused {
        this.descriptor = descriptor;
        int submissions = params.getInt(SQ_ENTRIES);
        int arrayAt = params.getInt(SQ_ARRAY);
        submissionMask = submissions - 1;
        completionMask = params.getInt(CQ_ENTRIES) - 1;
        submissionTailAt = params.getInt(SQ_TAIL);
        completionHeadAt = params.getInt(CQ_HEAD);
        completionTailAt = params.getInt(CQ_TAIL);
        completionsAt = params.getInt(CQ_CQES);
        int ringBytes =
                Math.max(arrayAt + submissions * Integer.BYTES, completionsAt + (completionMask + 1) * CQE_BYTES);
        ringsAddress = map(descriptor, ringBytes, 0);
        entriesAddress = map(descriptor, submissions * SQE_BYTES, SQES_MAPPING);
        rings = NativeBlock.viewOf(ringsAddress, ringBytes);
        entries = NativeBlock.viewOf(entriesAddress, submissions * SQE_BYTES);
        for (int entry = 0; entry < submissions; entry++) {
            rings.putInt(arrayAt + entry * Integer.BYTES, entry);
        }
        index = update(REGISTER_RING, NO_INDEX, descriptor);
    }

    /** Returns the index that the kernel chose, or {@link #NO_INDEX} if it refused. */
    private int update(int operation, int wantedIndex, int ringDescriptor) {
        try (NativeBlock memory = NativeBlock.zeroed(UPDATE_BYTES)) {
            ByteBuffer update =
                    memory.view(UPDATE_BYTES).putInt(0, wantedIndex).putLong(UPDATE_DESCRIPTOR, ringDescriptor);
            return register(operation, memory.address(), 1) ? update.getInt(0) : NO_INDEX;
        }
    }

    static UringRing create(int depth) throws EngineRefused {
        try (NativeBlock memory = NativeBlock.zeroed(PARAMS_BYTES)) {
            int descriptor = setUp(depth, memory);
            try {
                ByteBuffer params = memory.view(PARAMS_BYTES);
                if ((params.getInt(FEATURES) & FEATURE_RW_CUR_POS) == 0) {
                    throw new EngineRefused(EngineKind.IO_URING, "it needs Linux 5.6 or later");
                }
                if (ForeignSyscall.call(LinuxCalls.IO_URING_ENTER, descriptor, 0, 0, 0) < 0) {
                    throw refused();
                }
                return new UringRing(descriptor, params);
            } catch (EngineRefused e) {
                PosixCalls.close(descriptor);
                throw e;
            }
        }
    }

    /** An older kernel answers EINVAL to flags that it does not know. */
    private static int setUp(int depth, NativeBlock params) throws EngineRefused {
        for (int flags : SETUP_FLAGS) {
            params.view(PARAMS_BYTES).putInt(FLAGS, flags);
            long descriptor = LinuxCalls.call(LinuxCalls.IO_URING_SETUP, depth, params.address(), 0, 0);
            if (descriptor >= 0) {
                return (int) descriptor;
            }
            if (PosixCalls.errno() != PosixCalls.EINVAL) {
                break;
            }
        }
        throw refused();
    }

    private static long map(int descriptor, int bytes, long offset) throws EngineRefused {
        int access = PosixCalls.PROT_READ | PosixCalls.PROT_WRITE;
        long address = PosixCalls.mmap(0, bytes, access, PosixCalls.MAP_SHARED | MAP_POPULATE, descriptor, offset);
        if (address == PosixCalls.MAP_FAILED) {
            throw refused();
        }
        return address;
    }

    private static EngineRefused refused() {
        return new EngineRefused(EngineKind.IO_URING, PosixCalls.lastError());
    }

    boolean register(int operation, long argument, int count) {
        return LinuxCalls.call(LinuxCalls.IO_URING_REGISTER, descriptor, operation, argument, count) >= 0;
    }

    ByteBuffer entries() {
        return entries;
    }

    /** The offset in {@link #entries} of the next submission. */
    int claimEntry() {
        unsubmitted++;
        return (submissionTail++ & submissionMask) * SQE_BYTES;
    }

    /** Submits and collects in one system call. What the kernel did not take goes with the next call. */
    void enter(boolean wait) throws IOException {
        INT.setRelease(rings, submissionTailAt, submissionTail);
        boolean registered = index != NO_INDEX;
        int flags = ENTER_GETEVENTS | (registered ? ENTER_REGISTERED_RING : 0);
        long taken = ForeignSyscall.call(
                LinuxCalls.IO_URING_ENTER, registered ? index : descriptor, unsubmitted, wait ? 1 : 0, flags);
        if (taken >= 0) {
            unsubmitted -= (int) taken;
            return;
        }
        int error = PosixCalls.errno();
        if (error != PosixCalls.EINTR && error != LinuxCalls.EAGAIN && error != LinuxCalls.EBUSY) {
            throw PosixCalls.failure("submitting I/O");
        }
    }

    int completions() {
        return (int) INT.getAcquire(rings, completionTailAt) - completionHead;
    }

    int userData(int completion) {
        return (int) rings.getLong(completionAt(completion));
    }

    int result(int completion) {
        return rings.getInt(completionAt(completion) + CQE_RESULT);
    }

    void consume(int completions) {
        completionHead += completions;
        INT.setRelease(rings, completionHeadAt, completionHead);
    }

    private int completionAt(int completion) {
        return completionsAt + ((completionHead + completion) & completionMask) * CQE_BYTES;
    }

    @Override
    public void close() {
        if (index != NO_INDEX) {
            update(UNREGISTER_RING, index, 0);
        }
        PosixCalls.munmap(ringsAddress, rings.capacity());
        PosixCalls.munmap(entriesAddress, entries.capacity());
        PosixCalls.close(descriptor);
    }
}
