package io.drivebench.plan.jobfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.jna.Platform;
import io.drivebench.model.Plan;
import io.drivebench.model.TestSpec;
import io.drivebench.model.TrialPolicy;
import io.drivebench.plan.PlanFile;
import io.drivebench.support.Items;
import io.drivebench.support.Sentences;
import io.drivebench.support.UsageException;
import io.drivebench.workload.Workloads;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobFileTest {
    private static final Workloads WORKLOADS = Workloads.builtIn();
    private static final String SUITE = """
            # A drive's check-up
            [global]
            ioengine=libaio
            direct=1 ; past the cache
            filename=/dev/nvme0n1
            size=2g
            time_based
            runtime=1m
            norandommap

            [large]
            rw=read
            bs=1M
            iodepth=8

            [global]
            bs=8k

            [small]
            stonewall
            rw=randrw
            rwmixwrite=20
            bssplit=4k/50:16k/:64k/
            rate=8m,2m
            fdatasync=16
            """;

    @TempDir
    Path folder;

    private JobFile read(String text) throws IOException {
        return JobFile.read(text.getBytes(StandardCharsets.UTF_8), folder.resolve("job.fio"), Map.of("SIZE", "64m"));
    }

    /** A job's lines, with spaces between them. */
    private JobFile job(String lines) throws IOException {
        return read("[a]\n" + lines.replace(' ', '\n'));
    }

    private static TestSpec spelled(String test) {
        return WORKLOADS.choices(TestSpec.parse(test)).spec();
    }

    @Test
    void aJobHasTheGlobalsAboveItAndRunsOnce() throws IOException {
        List<String> notes = new ArrayList<>();
        Plan plan = PlanFile.read(Files.writeString(folder.resolve("suite.txt"), SUITE), notes::add);

        String global = "engine=aio,size=2g,seconds=60,ramp=0,";
        assertThat(plan.tests())
                .containsExactly(
                        spelled("io:" + global + "block=1m,depth=8"),
                        spelled("io:" + global + "pattern=rand-mixed,read-percent=80,depth=1,"
                                + "blocks=4k/50:16k/25:64k/25,rate=10MiB/s,flush=16"));
        assertThat(plan.trials()).isEqualTo(TrialPolicy.fixed(1));
        assertThat(notes).hasSize(3);
        assertThat(String.join("\n", notes))
                .contains("scratch folder takes the place of filename=/dev/nvme0n1", "was scheduled", ": norandommap.");
    }

    /** Each row states how the test differs from that of a job with only size=8m. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name=x |
            iodepth=32 |
            ioengine=io_uring iodepth=32 | engine=auto,depth=32
            readwrite=randwrite blocksize=8k,64k | pattern=rand-write,block=64k
            bs=,64k |
            bsrange=8k-8k | block=8k
            bs=0x2000 | block=8k
            bs=2*$pagesize | block=8k
            bs=8KiB kb_base=1000 size=8MiB | block=8k
            size=16MiB | size=16m,amount=16000000
            size=${SIZE} | size=64m,amount=64m
            size=64k | size=1m,amount=64k
            direct=1 buffered=1 |
            buffered=1 direct | direct=true
            pre_read=1 | warm=true
            rw=rw | pattern=seq-mixed,read-percent=50
            rw=randrw rwmixwrite=10 rwmixread=30 | pattern=rand-mixed,read-percent=30
            numjobs=4 | jobs=4,size=32m,amount=32m
            numjobs=4 filename=one | jobs=4,amount=32m
            numjobs=4 filename=one offset_increment=8m | jobs=4,size=32m,amount=32m
            numjobs=2 [b] ioengine=psync size=8m numjobs=2 | jobs=4,size=32m,amount=32m
            runtime=500ms ramp_time=2 | limit=0.5,ramp=2
            runtime=2m time_based io_size=1m | amount=0,seconds=120
            runtime=9 time_based=0 | limit=9
            time_based |
            io_size=50% loops=3 | amount=12m
            number_ios=10 | amount=40k
            filesize=32m | size=32m
            size=100% runtime=30 | size-percent=80,amount=0,seconds=30
            size=0 | size=1g,amount=1g
            rate_iops=100 numjobs=2 filename=one | rate=200iops,jobs=2,amount=16m
            rw=randrw rwmixread=70 rate_iops=200 | pattern=rand-mixed,read-percent=50,rate=400iops
            bssplit=4k/50:64k/50 rate_iops=200 | blocks=4k/50:64k/50,rate=800KiB/s
            rate=,1m |
            fsync=1 end_fsync=1 |
            rw=write fsync=32 fdatasync=8 | pattern=seq-write,flush=8
            zero_buffers | compressible=100
            buffer_compress_percentage=60 | compressible=60
            verify=0 sync=none nrfiles=1 openfiles=8 thinktime=0 |
            """)
    void optionsMeanWhatTheyDoInFio(String lines, String differences) throws IOException {
        TestSpec expected = TestSpec.parse("io:block=4k,depth=1,direct=false,engine=sync,size=8m,amount=8m,ramp=0");
        for (Map.Entry<String, String> option : TestSpec.parse(":" + (differences == null ? "" : differences))
                .options()
                .entrySet()) {
            expected = expected.with(option.getKey(), option.getValue());
        }
        // On Windows fio's default engine is another.
        String engine = Platform.isWindows() ? "ioengine=psync " : "";
        assertThat(job("size=8m " + engine + lines).tests()).containsExactly(spelled(expected.toString()));
    }

    @Test
    void etcdsCheckIsRecognised() throws IOException {
        assertThat(job("rw=write ioengine=sync fdatasync=1 directory=d size=22m bs=2300")
                        .tests())
                .containsExactly(spelled("commit-latency:append=true,block=2300,seconds=600"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            verify=crc32c thinktime=5 iodeph=4 | verify=crc32c, thinktime=5 and iodeph=4 would change the work
            ioengine=mmap | ioengine=mmap would
            ioengine=${SIZE} | ioengine=${SIZE} would
            rw=randtrim | rw=randtrim would
            rw=read:4k | rw=read:4k would
            sync | sync would
            bsrange=4k-64k | bsrange=4k-64k would
            rw=randread bs=64k ba=4k | ba=4k would
            rw=write direct=1 end_fsync=1 | end_fsync=1 would
            rw=write ioengine=sync bs=2300 fdatasync=1 size=100m | size=22m
            invalidate=0 | invalidate=0 would
            size=1g numjobs=2 offset_increment=1m | offset_increment=1m would
            exec_prerun=reboot | nothing in a job file is ever executed
            rw=read [b] rw=write | [a] and [b] at the same time
            rw=read [b] stonewall=0 startdelay=5 | [a] and [b] at the same time
            [b] stonewall [c] rw=write | [b] and [c] at the same time
            size=${NOT_SET} | variable NOT_SET, which is not set
            size=1.5g | size=1.5g cannot be read
            size=99999999p | size=99999999p cannot be read
            bssplit=4k/60:8k/60 | shares make 100
            bs=4KiB | 4000 bytes
            numjobs=65 | in [a]: "65"
            rw=randrw bs=4k,8k | differs between reads and writes
            rw=randrw rate=1m, | only one direction
            rate=1m rate_iops=5 | both rate and rate_iops
            size=50% | Add a runtime
            what? | line 2 of job.fio
            """)
    void whatWeCannotDoIsRefusedByName(String lines, String words) {
        assertThatThrownBy(() -> job(lines)).isInstanceOf(UsageException.class).hasMessageContaining(words);
    }

    @Test
    void includedFilesAreReadFromBesideTheJobFile() throws IOException {
        Files.writeString(folder.resolve("common.fio"), "bs=64k\n");
        Files.writeString(folder.resolve("loop.fio"), "include loop.fio\n");

        assertThat(read("[a]\ninclude common.fio\n").tests())
                .isEqualTo(job("bs=64k").tests());
        assertThatThrownBy(() -> read("[a]\ninclude loop.fio")).hasMessageContaining("includes itself");
        assertThatThrownBy(() -> read("[a]\ninclude gone.fio")).hasMessageContaining("\"gone.fio\" is not a readable");
    }

    @Test
    void aFileFromWindowsReadsTheSameAndOutputIsNoJobFile() throws IOException {
        Path windows = Files.writeString(folder.resolve("w.ini"), SUITE.replace("\n", "\r\n"), StandardCharsets.UTF_16);
        Path output = Files.writeString(folder.resolve("out.fio"), SUITE + "large: (groupid=0, jobs=1): err= 0\n");

        assertThat(PlanFile.read(windows).tests()).isEqualTo(read(SUITE).tests());
        assertThat(Items.map(List.of(windows, output, folder), JobFile::isOne)).containsExactly(true, false, false);
    }

    @Test
    void aMutatedFileEndsInTestsOrAClearRefusal() throws IOException {
        String saved =
                JobFile.of(read(SUITE).tests(), List.of("{\"trials\":3}")).text();
        List<String> pieces = List.of(
                "\n",
                "=",
                ",",
                ":",
                "/",
                "%",
                "-",
                "*",
                "0",
                "9999999999",
                "k",
                "p",
                "[",
                "]",
                "${",
                "$ncpus",
                "\0",
                "é",
                "\nsize=",
                "\nio_size=",
                "\nloops=",
                "\nnumjobs=",
                "\nnumber_ios=",
                "\nbsrange=",
                "\nrate_iops=",
                "\nfilesize=",
                "\nba=",
                "\nrwmixread=",
                "\ninclude ",
                "\ntime_based=0\n");
        Random random = new Random(15);
        int accepted = 0;
        for (int round = 0; round < 1500; round++) {
            StringBuilder text = new StringBuilder(round % 2 == 0 ? SUITE : saved);
            for (int change = random.nextInt(4); change >= 0; change--) {
                int at = random.nextInt(text.length());
                int value = text.indexOf("=", at) + 1;
                at = random.nextBoolean() && value > 0 ? value : at;
                text.replace(
                        at,
                        at + random.nextInt(4),
                        random.nextInt(4) == 0 ? "" : pieces.get(random.nextInt(pieces.size())));
            }
            try {
                Plan plan = PlanFile.read(Files.writeString(folder.resolve("m.fio"), text));
                assertThat(plan.tests()).isNotEmpty().allMatch(test -> test.equals(spelled(test.toString())));
                accepted++;
            } catch (UsageException refusal) {
                assertThat(refusal.reason()).as("%s", text).contains("m.fio").doesNotContain("\0", "Exception");
                assertThat(refusal.remedy()).isNotBlank();
            }
        }
        assertThat(accepted).isBetween(100, 1400);
    }

    @Test
    void differencesFromFioAreNoted() throws IOException {
        assertThat(String.join(
                        "\n",
                        Sentences.all(job("rw=write ioengine=posixaio iodepth=4 fsync=4 filename=x numjobs=2")
                                .notes())))
                .contains(
                        "test file of 1 GiB", "own part", "posixaio is replaced", "done as fdatasync", "queue drains");
    }
}
