package hunch.cli;

import hunch.core.Setting;
import java.util.Map;
import java.util.OptionalLong;

/**
 * The flags that every command accepts.
 *
 * @param settings the stored settings that a flag overrides for this run
 */
public record GlobalOptions(boolean plain, boolean ascii, OptionalLong seed, Map<Setting, String> settings) {
    public static final GlobalOptions NONE = new GlobalOptions(false, false, OptionalLong.empty(), Map.of());
}
