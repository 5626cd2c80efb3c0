package hunch.play;

/** Where the player asked to start. It is answered once the front end is ready, since the answer may read files. */
public interface Request {
    Destination answer(PlaySession session);
}
