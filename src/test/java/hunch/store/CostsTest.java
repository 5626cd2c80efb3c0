package hunch.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CostsTest extends InTemporaryHome {
    @Test
    void costsAddUpAcrossCopies() {
        store.rememberCosts(Map.of("a", 0.1 + 0.2));
        home.open().rememberCosts(Map.of("b", 1e-9, "c", Double.NaN));

        assertThat(store.costs()).isEqualTo(Map.of("a", 0.1 + 0.2, "b", 1e-9));
    }

    @Test
    void onlyTheLatestAreKept() {
        store.rememberCosts(Map.of("oldest", 1.0));
        store.rememberCosts(IntStream.range(0, CostCache.MAX_COSTS)
                .boxed()
                .collect(Collectors.toMap(String::valueOf, number -> 0.5)));

        assertThat(store.costs()).hasSize(CostCache.MAX_COSTS).doesNotContainKey("oldest");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"version\":1,\"costs\":{\"x\":true}}", "{\"version\":1,\"costs\":{\"x\":1e999}}"})
    void aDamagedCacheStartsAgainWithoutAWord(String text) throws IOException {
        home.write("costs.json", text);

        store.rememberCosts(Map.of("a", 2.0));

        assertThat(store.costs()).isEqualTo(Map.of("a", 2.0));
        assertThat(store.takeNotices()).isEmpty();
    }

    @Test
    void aNewerCacheIsLeftUntouched() throws IOException {
        home.write("costs.json", "{\"version\":2}");

        store.rememberCosts(Map.of("a", 2.0));

        assertThat(home.read("costs.json")).isEqualTo("{\"version\":2}");
    }
}
