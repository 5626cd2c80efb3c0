package hunch.review;

/** The colour that a move gets on the board, on the result and in a shared text. */
public enum Square {
    GREEN("+"),
    YELLOW("~"),
    RED("x");

    private final String sign;

    Square(String sign) {
        this.sign = sign;
    }

    /** Returns the character that tells the squares apart without their colours. */
    public String sign() {
        return sign;
    }
}
