package io.drivebench.exchange.common;

import com.glaforge.i18n.io.CharsetToolkit;
import io.drivebench.model.Limits;
import io.drivebench.support.DisplayText;
import io.drivebench.support.DrivebenchException;
import io.drivebench.support.Heap;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;

/** The text of a file to import, in UTF-8, UTF-16 with a byte order mark or Windows-1252, with any line ends. */
public final class ResultFile {
    private static final int HEAD_CHARS = 1 << 18;
    private static final int SEARCHED_BYTES = 4_000_000;
    private static final int OVERLAP_CHARS = 4000;
    public static final long MOST_LINES = 5 * Limits.VALUES;
    private static final int DIGESTED_CHARS = 1 << 14;
    private static final int QUOTED_CHARS = 60;
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    /** CharsetToolkit does not look at the last bytes of its buffer, so the text is padded by this many. */
    private static final int PADDING_BYTES = 6;

    private static final Pattern INVISIBLE =
            Pattern.compile("\\e\\[[\\d;]*m|[\\x{FEFF}\\x{200B}\\p{Cc}&&[^\\t\\r\\n]]");

    private static final Pattern MARKUP =
            Pattern.compile("(?i)</?(?:pre|code|blockquote|br|p)\\s?/?>|\\[/?(?:code|quote)]|^```\\w*");
    private static final Pattern QUOTING = Pattern.compile("^(?:[>\\s]|[#*] |//)++");

    private final String name;
    private final byte[] bytes;
    private final Charset charset;
    private final int start;
    private final String head;

    public ResultFile(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
        // Statistical detectors guess wrong on the few accents of a result file: juniversalchardet takes "Größe" for
        // Greek.
        CharsetToolkit encoding = new CharsetToolkit(Arrays.copyOf(bytes, bytes.length + PADDING_BYTES), WINDOWS);
        charset = encoding.guessEncoding();
        start = encoding.getBomSize();
        head = new String(bytes, start, Math.min(bytes.length - start, HEAD_CHARS), charset);
    }

    public String name() {
        return name;
    }

    /** The file's name without folders and extension, for a run that has no name of its own. */
    public String stem() {
        String last = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
        int dot = last.lastIndexOf('.');
        return dot > 0 ? last.substring(0, dot) : last;
    }

    /** Enough of the beginning to tell the format. */
    public String head() {
        return head;
    }

    /** The first few megabytes as heads of their own, which overlap, to find a report far down in a log. */
    public List<ResultFile> stretches() {
        String text = new String(bytes, start, Math.min(bytes.length - start, SEARCHED_BYTES), charset);
        List<ResultFile> stretches = new ArrayList<>(List.of(this));
        int step = HEAD_CHARS / 4;
        for (int from = head.length(); from < text.length(); from += step) {
            String stretch = text.substring(from - OVERLAP_CHARS, Math.min(text.length(), from + step));
            stretches.add(new ResultFile(name, stretch.getBytes(StandardCharsets.UTF_8)));
        }
        return stretches;
    }

    /** The number of lines above the first that starts so; more than any limit if the head has none. */
    public int linesBefore(String beginning) {
        List<String> lines = head.lines().toList();
        return IntStream.range(0, lines.size())
                .filter(index -> tidy(lines.get(index)).startsWith(beginning))
                .findFirst()
                .orElse(Integer.MAX_VALUE);
    }

    public BufferedReader reader() {
        return new BufferedReader(
                new InputStreamReader(new ByteArrayInputStream(bytes, start, bytes.length - start), charset));
    }

    /** Every line, tidied; the first is line 1 in messages. */
    public List<String> lines() {
        return lines(ResultFile::tidy);
    }

    public List<String> lines(UnaryOperator<String> tidy) {
        limit(reader().lines().limit(MOST_LINES + 1).count(), MOST_LINES, "lines");
        return reader().lines().map(tidy).toList();
    }

    /** Readers call this as they count, so that too large a file is refused before it fills the memory. */
    public void limit(long count, long most, String things) {
        if (count > most) {
            throw tooLarge(name, Limits.past(most, things));
        }
    }

    public DrivebenchException tooNew(String version) {
        return refused(
                "a newer Drivebench wrote it, in version " + version + " of the format",
                "Update Drivebench to import it.");
    }

    public static DrivebenchException tooLarge(Object name, String excess) {
        return refusal(name, "it holds " + excess, "Import it in smaller parts, or " + Heap.ENLARGE + ".");
    }

    public boolean endsWithLineBreak() {
        String tail = new String(bytes, Math.max(start, bytes.length - 4), Math.min(4, bytes.length - start), charset);
        return tail.endsWith("\n") || tail.endsWith("\r");
    }

    /** Equal for two files that differ only in encoding, line ends, blank lines and indentation. */
    public String fingerprint() {
        MessageDigest digest = DigestUtils.getSha256Digest();
        StringBuilder batch = new StringBuilder();
        reader().lines().map(ResultFile::tidy).filter(line -> !line.isEmpty()).forEach(line -> {
            if (batch.append(line).append('\n').length() > DIGESTED_CHARS) {
                DigestUtils.updateDigest(digest, batch.toString());
                batch.setLength(0);
            }
        });
        return HexFormat.of()
                .formatHex(DigestUtils.updateDigest(digest, batch.toString()).digest());
    }

    public DrivebenchException damaged(long line, String cause) {
        return refused(line, cause, "Mend that line, or export the file again from the program that made it.");
    }

    public DrivebenchException refused(long line, String cause, String remedy) {
        return new DrivebenchException(
                "Cannot import " + name + ", line " + Math.max(1, line) + ": " + cause + ".", remedy);
    }

    public DrivebenchException refused(String cause, String remedy) {
        return refusal(name, cause, remedy);
    }

    public static DrivebenchException refusal(Object name, String cause, String remedy) {
        return new DrivebenchException("Cannot import " + name + ": " + cause + ".", remedy);
    }

    /** A piece of the file for a message: short, and without control characters that a terminal would obey. */
    public static String quote(String text) {
        String shown = text.length() > QUOTED_CHARS ? text.substring(0, QUOTED_CHARS) + "..." : text;
        return "\"" + DisplayText.printable(shown.replaceAll("\\p{Cc}", "?")) + "\"";
    }

    /** Pasted text brings no-break spaces and terminal colours, joined files their byte order marks, macOS loose accents. */
    public static String tidy(String line) {
        String stripped = line.strip();
        if (isPlain(stripped)) {
            return stripped;
        }
        String spaced = line.replace('\u00a0', ' ').replace('\u202f', ' ');
        return Normalizer.normalize(INVISIBLE.matcher(spaced).replaceAll(""), Normalizer.Form.NFC)
                .strip();
    }

    /** Below the combining accents, only controls and the no-break space need tidying. */
    private static boolean isPlain(String text) {
        for (int index = 0; index < text.length(); index++) {
            char letter = text.charAt(index);
            if (letter < ' ' || (letter > '~' && letter <= '\u00a0') || letter >= '\u0300') {
                return false;
            }
        }
        return true;
    }

    /** Takes off what mail, forums and web pages put around a pasted line. */
    public static String unquoted(String line) {
        String bare = MARKUP.matcher(tidy(line)).replaceAll("");
        return QUOTING.matcher(bare).replaceFirst("").strip();
    }
}
