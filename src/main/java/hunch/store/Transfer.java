package hunch.store;

/**
 * The numbers of finished rounds, saves and league cards that an export wrote or an import added.
 *
 * @param skipped for an export, the number of history lines and saves left out; for an import, the number of best
 *     scores ignored because no imported round supports them
 */
public record Transfer(int rounds, int saves, int cards, int skipped) {}
