package hunch.store;

/**
 * What an export wrote or an import added.
 *
 * @param skipped in an export, the lines and saves left out; in an import, the bests with no round behind them
 */
public record Transfer(int rounds, int saves, int skipped) {}
