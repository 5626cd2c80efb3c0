package hunch.cli;

import hunch.store.Setting;
import java.util.Map;
import java.util.OptionalLong;

/**
 * The flags that every command accepts.
 *
 * @param settings the stored settings that a flag overrides for this run
 */
public record Options(boolean plain, boolean ascii, OptionalLong seed, Map<Setting, String> settings) {
    public static final Options NONE = new Options(false, false, OptionalLong.empty(), Map.of());
}
