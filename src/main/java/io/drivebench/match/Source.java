package io.drivebench.match;

import io.drivebench.model.Result;
import io.drivebench.support.Items;
import java.util.List;
import java.util.Objects;
import org.apache.commons.codec.digest.DigestUtils;

/** The keys of {@link Result#source}, and what follows from them alone. They are stored, so they never change. */
public final class Source {
    /** Whose names the result carries: {@link #PHORONIX}, {@link #CRYSTALDISKMARK} and so on. */
    public static final String FORMAT = "format";

    public static final String PHORONIX = "phoronix";
    public static final String CRYSTALDISKMARK = "crystaldiskmark";
    public static final String KDISKMARK = "kdiskmark";
    public static final String AMORPHOUSDISKMARK = "amorphousdiskmark";
    public static final String DISKSPD = "diskspd";
    public static final String DD = "dd";
    public static final String HDPARM = "hdparm";
    public static final String FIO = "fio";
    public static final String YABS = "yabs";
    /** A value of ours that came back through a file without its run. */
    public static final String DRIVEBENCH = "drivebench";
    /** The test and the metric that such a value was exported as. */
    public static final String TEST = "test";

    public static final String METRIC = Result.EXPORTED_METRIC;

    /** The place of the result's chart in its file, from 0. */
    public static final String POSITION = "position";
    /** The place of this entry among the chart's entries, from 0; a Phoronix tie goes to the first. */
    public static final String ENTRY = "entry";
    /** The version of the program that measured. */
    public static final String VERSION = "version";

    /** Such as pts/fio-2.1.0. Empty for an auxiliary result; absent where the file does not say. */
    public static final String IDENTIFIER = "identifier";

    public static final String ARGUMENTS = "arguments";
    public static final String DISPLAY_FORMAT = "displayFormat";
    /** The {@link #comparisonHash} of the result that this one belongs to. */
    public static final String PARENT = "parent";
    /** A person's comment under the chart. */
    public static final String ANNOTATION = "annotation";

    /** Which figure of a raw I/O test this is; its settings are under fio's option names (rw, bs, iodepth). */
    public static final String FIGURE = "figure";

    private Source() {}

    public static String get(Result result, String key) {
        return Objects.requireNonNullElse(result.source().get(key), "");
    }

    /** A sensor series or a derived figure: drawn, but left out of means, wins and the table. */
    public static boolean isAuxiliary(Result result) {
        return "".equals(result.source().get(IDENTIFIER));
    }

    /** The Phoronix Test Suite's key for "the same test"; ours for any import that matches no workload. */
    public static String comparisonHash(Result result) {
        String identifier = get(result, IDENTIFIER);
        int patch = identifier.lastIndexOf('.');
        String test = identifier.isEmpty() ? result.title() : patch < 0 ? identifier : identifier.substring(0, patch);
        String version = get(result, FORMAT).equals(PHORONIX) ? get(result, VERSION) : "";
        List<String> fields = List.of(get(result, ARGUMENTS), result.description(), version, result.unit());
        return DigestUtils.sha1Hex(test + "," + Items.join(",", fields, String::strip));
    }
}
