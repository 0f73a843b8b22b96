package io.drivebench.engine;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Linux's {@code syscall} through {@code java.lang.foreign}, which costs less than a call through JNA. That package is
 * final only from Java 22, so reflection finds it, and an older Java uses JNA.
 */
final class ForeignSyscall {
    private static final int FIRST_JAVA = 22;
    /** The call's number and six arguments. */
    private static final int ARGUMENTS = 7;

    private static final @Nullable MethodHandle SYSCALL = Runtime.version().feature() >= FIRST_JAVA ? link() : null;

    private ForeignSyscall() {}

    /** Only for a call that does nothing when it fails: it is then made again through JNA, which keeps its errno. */
    static long call(long number, long a, long b, long c, long d) {
        long result;
        try {
            result = SYSCALL == null ? -1 : (long) SYSCALL.invokeExact(number, a, b, c, d, 0L, 0L);
        } catch (Throwable e) {
            throw new LinkageError("syscall could not be called", e);
        }
        return result >= 0 ? result : LinuxCalls.call(number, a, b, c, d);
    }

    private static MethodHandle link() {
        try {
            Class<?> linkerType = type("Linker");
            Object linker = linkerType.getMethod("nativeLinker").invoke(null);
            Object libraries = linkerType.getMethod("defaultLookup").invoke(linker);
            Optional<?> address = (Optional<?>)
                    type("SymbolLookup").getMethod("find", String.class).invoke(libraries, "syscall");

            Class<?> layoutType = type("MemoryLayout");
            Object word = type("ValueLayout").getField("JAVA_LONG").get(null);
            Object[] words = (Object[]) Array.newInstance(layoutType, ARGUMENTS);
            Arrays.fill(words, word);
            Class<?> signatureType = type("FunctionDescriptor");
            Object signature =
                    signatureType.getMethod("of", layoutType, words.getClass()).invoke(null, word, words);

            Object noOptions = Array.newInstance(type("Linker$Option"), 0);
            return (MethodHandle) linkerType
                    .getMethod("downcallHandle", type("MemorySegment"), signatureType, noOptions.getClass())
                    .invoke(linker, address.orElseThrow(), signature, noOptions);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("syscall could not be linked", e);
        }
    }

    private static Class<?> type(String name) throws ClassNotFoundException {
        return Class.forName("java.lang.foreign." + name);
    }
}
