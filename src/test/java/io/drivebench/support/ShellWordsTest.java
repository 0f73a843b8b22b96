package io.drivebench.support;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShellWordsTest {
    @Test
    void aPosixShellGetsSingleQuotes() {
        assertThat(ShellWords.forPosix("/mnt/a")).isEqualTo("/mnt/a");
        assertThat(ShellWords.forPosix("it's $HOME")).isEqualTo("'it'\\''s $HOME'");
    }

    @Test
    void windowsGetsDoubleQuotesAndKeepsItsBackslashes() {
        assertThat(ShellWords.forWindows("D:\\results")).isEqualTo("D:\\results");
        assertThat(ShellWords.forWindows("D:\\my results")).isEqualTo("\"D:\\my results\"");
        assertThat(ShellWords.forWindows("D:\\my results\\")).isEqualTo("\"D:\\my results\\\\\"");
        assertThat(ShellWords.forWindows("2.5\" disk")).isEqualTo("\"2.5\\\" disk\"");
    }
}
