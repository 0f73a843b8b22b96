import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Rewrites the jars that it is given, for a package, once their native code lies unpacked beside them. It stores them
 * uncompressed, since xz then does far better. What else changes is named in third-party.txt.
 */
public final class Repack {
    /** Their builds for every platform would be a seventh of the package. */
    private static final Predicate<String> NATIVE = Pattern.compile("(org/sqlite|com/sun/jna)/.*\\.(so|dll|dylib|jnilib|a)")
            .asMatchPredicate();

    /** Java 5's class files, which the ahead-of-time cache leaves out until they have the stack maps of Java 7. */
    private static final Predicate<String> OLD_CLASS =
            Pattern.compile("(picocli|org/apache/commons/math3)/.*\\.class").asMatchPredicate();

    private Repack() {}

    public static void main(String[] jars) throws IOException {
        for (String jar : jars) {
            repack(Path.of(jar));
        }
    }

    private static void repack(Path jar) throws IOException {
        Path repacked = jar.resolveSibling(jar.getFileName() + ".new");
        try (ZipFile in = new ZipFile(jar.toFile());
                URLClassLoader classes = new URLClassLoader(new URL[] {jar.toUri().toURL()});
                ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(repacked))) {
            ClassFile format = ClassFile.of(
                    ClassFile.StackMapsOption.GENERATE_STACK_MAPS,
                    ClassFile.ClassHierarchyResolverOption.of(ClassHierarchyResolver.ofClassLoading(classes)));
            out.setLevel(Deflater.NO_COMPRESSION);
            for (ZipEntry entry : Collections.list(in.entries())) {
                if (!NATIVE.test(entry.getName())) {
                    try (InputStream content = in.getInputStream(entry)) {
                        byte[] bytes = content.readAllBytes();
                        out.putNextEntry(new ZipEntry(entry.getName()));
                        out.write(OLD_CLASS.test(entry.getName()) ? withStackMaps(bytes, format) : bytes);
                    }
                }
            }
        }
        Files.move(repacked, jar, StandardCopyOption.REPLACE_EXISTING);
    }

    private static byte[] withStackMaps(byte[] classFile, ClassFile format) {
        ClassModel model = format.parse(classFile);
        if (model.majorVersion() >= ClassFile.JAVA_6_VERSION) {
            return classFile;
        }
        ClassTransform newVersion = (builder, element) ->
                builder.with(element instanceof ClassFileVersion ? ClassFileVersion.of(ClassFile.JAVA_7_VERSION, 0) : element);
        byte[] changed = format.transformClass(
                model, newVersion.andThen(ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)));
        for (VerifyError error : format.verify(changed)) {
            throw error;
        }
        return changed;
    }
}
