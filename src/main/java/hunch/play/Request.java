package hunch.play;

/** The player's choice of where to start. It is resolved only once the front end is ready, as that may read files. */
public interface Request {
    Destination resolve(PlaySession session);
}
