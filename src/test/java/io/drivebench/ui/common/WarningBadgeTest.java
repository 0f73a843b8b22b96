package io.drivebench.ui.common;

import static org.assertj.core.api.Assertions.assertThat;

import io.drivebench.wording.WarningText;
import org.junit.jupiter.api.Test;

class WarningBadgeTest {
    @Test
    void everyCodeHasANameOfItsOwnAndAnImportedCodeStays() {
        assertThat(WarningText.CODES.stream().map(WarningBadge::nameOf))
                .doesNotHaveDuplicates()
                .doesNotContainAnyElementsOf(WarningText.CODES);
        assertThat(WarningBadge.nameOf("from-elsewhere")).isEqualTo("from-elsewhere");
    }
}
