package hunch.core;

import java.util.List;

/** About a minute of learning by doing. Its id is stored once it is done, and so may never change. */
public record Lesson<S>(String id, List<Exercise<S>> exercises) {
    public Message name() {
        return text(".name");
    }

    public Message summary() {
        return text(".summary");
    }

    public Message introduction() {
        return text(".introduction");
    }

    /** What to remember of it. */
    public Message takeaway() {
        return text(".takeaway");
    }

    private Message text(String part) {
        return Message.of("lesson." + id + part);
    }
}
