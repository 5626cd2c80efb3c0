package hunch.ui;

import com.googlecode.lanterna.TextColor;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;

/** The colours that xterm gives to the numbers of its palette. */
public final class Xterm {
    private static final int[] BASIC = {
        0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
        0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF
    };
    private static final int[] CUBE = {0, 95, 135, 175, 215, 255};

    private Xterm() {}

    /** A colour's number in the palette. */
    public static int number(TextColor colour) {
        if (colour instanceof TextColor.ANSI basic) {
            return basic.ordinal() - (basic.isBright() ? 1 : 0);
        }
        return Integer.parseInt(
                new String(colour.getForegroundSGRSequence(), StandardCharsets.US_ASCII).substring("38;5;".length()));
    }

    public static int rgb(int number) {
        if (number < 16) {
            return BASIC[number];
        }
        int cube = number - 16;
        return number < 232
                ? CUBE[cube / 36] << 16 | CUBE[cube / 6 % 6] << 8 | CUBE[cube % 6]
                : (8 + 10 * (number - 232)) * 0x010101;
    }

    /** Red, green and blue as amounts of light from 0 to 1. */
    public static double[] linear(int number) {
        return IntStream.of(16, 8, 0)
                .mapToDouble(shift -> (rgb(number) >> shift & 0xFF) / 255.0)
                .map(level -> level <= 0.04045 ? level / 12.92 : Math.pow((level + 0.055) / 1.055, 2.4))
                .toArray();
    }
}
