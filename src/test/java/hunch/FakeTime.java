package hunch;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;

/** A calendar and a monotonic clock that move only when a test moves them. */
public final class FakeTime extends Clock {
    private ZonedDateTime now = ZonedDateTime.parse("2026-12-25T12:00+01:00[Europe/Warsaw]");
    private long nanos;

    public void pass(Duration time) {
        now = now.plus(time);
        nanos += time.toNanos();
    }

    /** Sets the calendar alone, as a person or a journey does. */
    public void set(String zonedDateTime) {
        now = ZonedDateTime.parse(zonedDateTime);
    }

    public long nanos() {
        return nanos;
    }

    @Override
    public ZoneId getZone() {
        return now.getZone();
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return Clock.fixed(instant(), zone);
    }

    @Override
    public Instant instant() {
        return now.toInstant();
    }
}
