package io.drivebench.engine;

import io.drivebench.process.worker.JobMonitor;
import io.drivebench.process.worker.WorkDone;
import io.drivebench.support.Items;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a job's threads on one engine, and adds up their totals. The system places the threads: one that is tied to a
 * core scores no more, and up to a third less when the drive's interrupts go to another core.
 */
final class IoThreads {
    private final IoJob job;
    private final EngineKind kind;
    private final int threads;
    private final int depth;
    private final LatencyTimeline timeline = new LatencyTimeline();

    IoThreads(IoJob job, EngineKind kind) {
        this.job = job;
        this.kind = kind;
        threads = kind.threads(job.load().jobs(), job.load().depth());
        depth = kind.depthPerThread(job.load().depth());
    }

    /** After a failure the buffers are not freed: I/O may still be under way, and the worker is about to be ended. */
    IoOutcome run(JobMonitor monitor, @Nullable String engineRefusal, @Nullable DirectRefusal directRefusal)
            throws IOException, InterruptedException {
        IoLoad load = job.load();
        long bytesEach = BufferSlots.bytesFor(load, depth);
        NativeBlock buffers = HostKernel.current().buffers(bytesEach * threads);
        List<BlockOrder> orders = BlockOrder.ofThreads(load, job.fileBytes(), threads);
        List<Agenda> agendas = IntStream.range(0, load.shape().needsAgenda() ? load.jobs() : 0)
                .mapToObj(each -> new Agenda(load, job.fileBytes(), each))
                .toList();
        List<IoThread> group = IntStream.range(0, threads)
                .mapToObj(index -> new IoThread(
                        job,
                        kind,
                        orders.get(index),
                        agendas.isEmpty() ? null : agendas.get(index * load.jobs() / threads),
                        seconds -> share(index, orders.get(index), seconds),
                        buffers.address() + index * bytesEach))
                .toList();
        monitor.watch(() -> progress(group));
        List<IoThread.Totals> totals;
        try {
            totals = runAll(group);
        } catch (EngineRefused | DirectRefused beforeAnyIo) {
            buffers.close();
            throw beforeAnyIo;
        }
        buffers.close();
        boolean direct = load.caching() == IoLoad.Caching.DIRECT;
        return outcome(new IoOutcome.Route(kind, direct, threads * depth, engineRefusal, directRefusal), totals);
    }

    /** An agenda counts a fixed amount itself, since its blocks may differ. */
    private long share(int thread, BlockOrder order, double passSeconds) {
        IoLoad load = job.load();
        long amount = load.shape().amountIn(passSeconds);
        if (amount == 0 || load.shape().needsAgenda()) {
            return job.once() ? order.blocks() : Long.MAX_VALUE;
        }
        long all = (amount + load.block() - 1) / load.block();
        return all * (thread + 1) / threads - all * thread / threads;
    }

    private WorkDone progress(List<IoThread> group) {
        List<IoThread.Timed> timed =
                group.stream().map(IoThread::timed).filter(Objects::nonNull).toList();
        Double p99 = timed.isEmpty()
                ? group.get(0).p99Micros()
                : timeline.sample(
                        (double) (System.nanoTime() - timed.get(0).start()) / 1e9,
                        Items.map(timed, IoThread.Timed::latencies));
        long operations = 0;
        long bytes = 0;
        for (IoThread thread : group) {
            operations += thread.completed();
            bytes += thread.bytes();
        }
        return new WorkDone(bytes, operations, p99);
    }

    private List<IoThread.Totals> runAll(List<IoThread> group) throws IOException, InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            StartingGate gate = new StartingGate(threads);
            CompletionService<IoThread.Totals> running = new ExecutorCompletionService<>(pool);
            List<Future<IoThread.Totals>> started = group.stream()
                    .map(thread -> running.submit(() -> thread.run(gate)))
                    .toList();
            List<IoThread.Totals> totals = new ArrayList<>();
            while (totals.size() < started.size()) {
                totals.add(running.take().get());
            }
            return totals;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof EngineRefused || e.getCause() instanceof DirectRefused) {
                pool.shutdownNow();
                pool.awaitTermination(1, TimeUnit.DAYS);
            }
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            if (e.getCause() instanceof Error failure) {
                throw failure;
            }
            throw new IllegalStateException(e.getCause());
        } finally {
            pool.shutdownNow();
        }
    }

    private IoOutcome outcome(IoOutcome.Route route, List<IoThread.Totals> totals) {
        LatencyLog latencies = new LatencyLog();
        totals.forEach(each -> latencies.add(each.latencies()));
        double nanos =
                (double) totals.stream().mapToLong(IoThread.Totals::nanos).max().orElseThrow();
        LatencyLog flushes = new LatencyLog();
        totals.stream().flatMap(each -> Stream.ofNullable(each.flushes())).forEach(flushes::add);
        return new IoOutcome(
                route,
                nanos / 1e9,
                sum(totals, IoThread.Totals::operations),
                sum(totals, IoThread.Totals::bytes),
                sum(totals, IoThread.Totals::bytesRead),
                sum(totals, IoThread.Totals::bytesWritten),
                ThreadTime.share(totals.stream().map(IoThread.Totals::processor).toList(), nanos),
                latencies.summary(),
                timeline.finish(nanos / 1e9, List.of(latencies)),
                sum(totals, IoThread.Totals::overdue),
                flushes.count() == 0 ? null : new IoOutcome.Flushes(flushes.count(), flushes.summary()));
    }

    private static <T> long sum(List<T> parts, ToLongFunction<T> figure) {
        return parts.stream().mapToLong(figure).sum();
    }
}
