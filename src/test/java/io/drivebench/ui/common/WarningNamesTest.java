package io.drivebench.ui.common;

import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.wording.WarningText;
import org.junit.jupiter.api.Test;

class WarningNamesTest {
    @Test
    void everyCodeHasANameOfItsOwnAndAnImportedCodeStays() {
        assertThat(WarningText.CODES.stream().map(WarningNames::of))
                .doesNotHaveDuplicates()
                .doesNotContainAnyElementsOf(WarningText.CODES);
        assertThat(WarningNames.of("from-elsewhere")).isEqualTo("from-elsewhere");
    }
}
