package hunch;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;

/** The system's clock. It looks its zone up only when asked, since the menu can usually open without one. */
final class LocalClock extends Clock {
    @Override
    public ZoneId getZone() {
        return ZoneId.systemDefault();
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return Clock.system(zone);
    }

    @Override
    public Instant instant() {
        return Instant.now();
    }
}
