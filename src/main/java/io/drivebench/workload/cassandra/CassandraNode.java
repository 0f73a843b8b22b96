package io.drivebench.workload.cassandra;

import io.drivebench.model.Target;
import io.drivebench.process.program.Command;
import io.drivebench.process.program.Deadline;
import io.drivebench.process.program.Loopback;
import io.drivebench.process.program.Workspace;
import io.drivebench.support.Quantities;
import io.drivebench.workload.program.Capacity;
import io.drivebench.workload.program.Installation;
import io.drivebench.workload.program.Template;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A private node on the loopback interface, and the command that puts our load on it. */
record CassandraNode(Workspace workspace, int port, String password) {
    private static final Pattern LISTENING = Pattern.compile("(Starting listening for CQL clients)");
    private static final Pattern DEFAULT_ROLE = Pattern.compile("(Created default superuser role)");
    private static final Duration NEVER = Duration.ofDays(10_000);
    private static final List<String> OPENED = List.of(
            "java.base/java.io",
            "java.base/java.nio",
            "java.base/java.lang",
            "java.base/java.lang.reflect",
            "java.base/java.lang.module",
            "java.base/java.math",
            "java.base/java.net",
            "java.base/java.util",
            "java.base/java.util.concurrent",
            "java.base/java.util.concurrent.atomic",
            "java.base/sun.nio.ch",
            "java.base/jdk.internal.misc",
            "java.base/jdk.internal.ref",
            "java.base/jdk.internal.loader",
            "java.base/jdk.internal.reflect",
            "java.rmi/sun.rmi.registry",
            "java.rmi/sun.rmi.server",
            "java.management.rmi/com.sun.jmx.remote.internal.rmi",
            "jdk.management/com.sun.management.internal");

    /**
     * Starts an empty node with our table, in two steps. A new node has a well-known password, so it first admits only
     * the holder of our certificate, who replaces that password. It then starts again without TLS, as published.
     */
    static CassandraNode start(Cassandra cassandra, Workspace workspace, Target target)
            throws IOException, InterruptedException {
        List<Integer> ports = Loopback.freePorts(2);
        CassandraNode node = new CassandraNode(workspace, ports.get(0), Loopback.secret());
        node.makeCertificate(cassandra);
        Command java = node.java(cassandra, target);

        // Stopping kills the node, so each write must be on the drive when it is confirmed.
        Command quick = java.with("-Xmx1g", "-XX:TieredStopAtLevel=1");
        node.serve(quick, node.configure(ports.get(1), true, "batch"), Duration.ZERO, List.of(LISTENING, DEFAULT_ROLE));
        workspace.run(node.load(WriteLoad.SET_UP, node.keystore()), Deadline.BRIEF);
        workspace.stopServer();

        String periodic = "periodic\ncommitlog_sync_period: 10000ms";
        long heapMib = cassandra.heapBytes(Capacity.here().limits()) / Quantities.MIB;
        Command measured = java.with("-Xms" + heapMib + "m", "-Xmx" + heapMib + "m");
        node.serve(measured, node.configure(ports.get(1), false, periodic), NEVER, List.of(LISTENING));
        return node;
    }

    /** Our generator in a JVM of its own, so that neither the window nor the server shares its collector. */
    Command load(Object... arguments) {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        return jvm(Path.of(System.getProperty("java.home"), "bin", "java"))
                .variable("CLASSPATH", classPath)
                .with("-Xmx512m", "-XX:+UseParallelGC", "-XX:-UsePerfData", "-XX:+ExitOnOutOfMemoryError")
                // The driver keeps its use of Unsafe on every Java, so that the load is the same.
                .with("-Dsun.misc.unsafe.memory.access=allow")
                .with(WriteLoad.class.getName(), port)
                .with(arguments)
                .named("The Cassandra load generator");
    }

    private void makeCertificate(Cassandra cassandra) throws IOException, InterruptedException {
        workspace.run(
                jvm(cassandra.javaHome().resolve("bin/keytool"))
                        .with("-J-XX:-UsePerfData", "-genkeypair", "-keyalg", "EC", "-dname", "CN=drivebench")
                        .with("-storetype", "PKCS12", "-keystore", keystore())
                        .with("-storepass:env", WriteLoad.PASSWORD_VARIABLE),
                Deadline.BRIEF);
    }

    private Path configure(int storagePort, boolean demandsCertificate, String commitLogSync) throws IOException {
        Map<String, ?> values = Map.ofEntries(
                Map.entry("port", port),
                Map.entry("storagePort", storagePort),
                Map.entry("keystore", keystore()),
                Map.entry("password", password),
                Map.entry("demandsCertificate", demandsCertificate),
                Map.entry("commitLogSync", commitLogSync));
        return new Template(CassandraNode.class, "cassandra.yaml").write(workspace, values);
    }

    private void serve(Command java, Path configuration, Duration defaultRoleDelay, List<Pattern> ready)
            throws IOException, InterruptedException {
        workspace.serve(
                java.with("-Dcassandra.config=" + configuration.toUri())
                        .with("-Dcassandra.superuser_setup_delay_ms=" + defaultRoleDelay.toMillis())
                        .with("org.apache.cassandra.service.CassandraDaemon")
                        .named("Cassandra"),
                output -> ready.stream().allMatch(line -> output.find(line).isPresent()) && Loopback.answers(port));
    }

    /** The server's JVM, without the heap, the configuration and the main class. */
    private Command java(Cassandra cassandra, Target target) throws IOException {
        // Native libraries are unpacked here and loaded.
        Path temporary = Installation.canRunFrom(target) ? workspace.data() : workspace.home();
        Path logging = new Template(CassandraNode.class, "logback.xml").write(workspace, Map.of());
        return jvm(cassandra.javaHome().resolve("bin/java"))
                .with("-XX:+UseG1GC", "-XX:-UsePerfData", "-XX:+ExitOnOutOfMemoryError")
                .with("-javaagent:" + link("agent.jar", cassandra.agent()), "-Djava.net.preferIPv4Stack=true")
                .with("-Dlogback.configurationFile=" + logging)
                .with("-Dcassandra.storagedir=" + workspace.data().resolve("data"))
                .with("-Dcassandra.triggers_dir=" + workspace.home())
                .with("-Djava.io.tmpdir=" + temporary, "-Djna.tmpdir=" + temporary, "-Dcassandra-foreground=yes")
                .with("-Dcassandra.skip_wait_for_gossip_to_settle=0")
                .with(OPENED.stream()
                        .map(name -> "--add-opens=" + name + "=ALL-UNNAMED")
                        .toArray())
                .with("-cp", classPath(cassandra));
    }

    private Path keystore() {
        return workspace.home().resolve("node.p12");
    }

    private Command jvm(Path program) {
        return Command.of(program).variable("LC_ALL", "C.UTF-8").variable(WriteLoad.PASSWORD_VARIABLE, password);
    }

    private String classPath(Cassandra cassandra) throws IOException {
        StringJoiner entries = new StringJoiner(File.pathSeparator);
        for (int i = 0; i < cassandra.jarFolders().size(); i++) {
            entries.add(link("jars-" + i, cassandra.jarFolders().get(i)) + "/*");
        }
        return entries.toString();
    }

    /** A plain name, since java reads a colon or an equals sign in these paths as a separator. */
    private Path link(String name, Path target) throws IOException {
        return Files.createSymbolicLink(workspace.home().resolve(name), target);
    }
}
