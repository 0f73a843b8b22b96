package io.drivebench.support;

import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.testing.Prerequisites;
import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SystemErrorTest {
    @Test
    void aNumberThatTheSystemHasNoWordsForIsNamed() {
        assertThat(SystemError.text(98_765)).contains("98765");
    }

    @Test
    void onlyErrorsOfTheDeviceSayThatItMayBeFailing() {
        Prerequisites.linux();

        assertThat(IntStream.rangeClosed(1, 133)
                        .filter(number -> SystemError.explain(
                                        new IOException(SystemError.text(number) + " while reading"))
                                .getMessage()
                                .contains("may be failing")))
                .containsExactly(5, 61, 74, 84, 117, 121);
    }
}
