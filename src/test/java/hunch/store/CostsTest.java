package hunch.store;

import static hunch.store.Rounds.costing;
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
        store.costs().remember(Map.of("a", costing(0.1 + 0.2)));
        home.open().costs().remember(Map.of("b", costing(1e-9)));

        assertThat(store.costs().summaries()).isEqualTo(Map.of("a", costing(0.1 + 0.2), "b", costing(1e-9)));
    }

    @Test
    void onlyTheLatestAreKept() {
        store.costs().remember(Map.of("oldest", costing(1.0)));
        store.costs()
                .remember(IntStream.range(0, CostCache.MAX_ROUNDS)
                        .boxed()
                        .collect(Collectors.toMap(String::valueOf, number -> costing(0.1))));

        assertThat(store.costs().summaries()).hasSize(CostCache.MAX_ROUNDS).doesNotContainKey("oldest");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"version\":1,\"costs\":{\"x\":0.5}}",
                "{\"version\":1,\"edition\":2,\"rounds\":{\"x\":true}}",
                "{\"version\":1,\"edition\":2,\"rounds\":{\"x\":{\"cost\":1e999,\"accuracy\":5,\"lapses\":[]}}}",
                "{\"version\":1,\"edition\":0,\"rounds\":{\"x\":{\"cost\":1,\"accuracy\":5,\"lapses\":[]}}}"
            })
    void aDamagedOrOutdatedCacheStartsAgainWithoutAWord(String text) throws IOException {
        home.write("costs.json", text);

        store.costs().remember(Map.of("a", costing(2.0)));

        assertThat(store.costs().summaries()).isEqualTo(Map.of("a", costing(2.0)));
        assertThat(store.takeNotices()).isEmpty();
    }

    @Test
    void aNewerCacheIsLeftUntouched() throws IOException {
        home.write("costs.json", "{\"version\":2}");

        store.costs().remember(Map.of("a", costing(2.0)));

        assertThat(home.read("costs.json")).isEqualTo("{\"version\":2}");
    }
}
