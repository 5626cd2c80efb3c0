package hunch.ui;

import java.util.function.LongSupplier;

/** A short stretch of time in which a window is drawn again and again. Any key ends it. */
public final class Animation {
    /** An animation that is over. */
    public static final Animation NONE = new Animation(() -> 0, 0);

    static final int FRAME_MILLIS = 40;

    private final LongSupplier clock;
    private final long start;
    private long length;

    Animation(LongSupplier clock, long millis) {
        this.clock = clock;
        this.start = clock.getAsLong();
        this.length = millis;
    }

    public boolean running() {
        return progress() < 1;
    }

    /** Returns the elapsed share of the animation, from 0 to 1. It stays at 1 after the end. */
    public double progress() {
        return length == 0 ? 1 : Math.min(1, (double) (clock.getAsLong() - start) / length);
    }

    void end() {
        length = 0;
    }
}
