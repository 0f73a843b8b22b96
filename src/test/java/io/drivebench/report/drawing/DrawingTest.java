package io.drivebench.report.drawing;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.drivebench.support.DrivebenchException;
import org.junit.jupiter.api.Test;

class DrawingTest {
    @Test
    void aPictureLargerThanTheHeapIsRefusedWithARemedy() {
        Drawing tall = new Drawing(1000, 2_000_000, graphics -> {});
        assertThatThrownBy(() -> tall.raster(1))
                .isInstanceOf(DrivebenchException.class)
                .hasMessageContainingAll("1000 by 2000000 pixels", "SVG");
    }
}
