package hunch.play.records;

import hunch.core.Best;
import hunch.core.GameKit;
import java.util.Optional;

/** What there is to beat at one variant. Both are empty until a round of it has been won. */
public record BestsOfVariant(GameKit<?> kit, String variant, Optional<Best> unaided, Optional<Best> hinted) {
    public boolean isSet() {
        return unaided.isPresent() || hinted.isPresent();
    }
}
