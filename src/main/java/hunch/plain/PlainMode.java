package hunch.plain;

import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.Round;
import hunch.core.Setting;
import hunch.play.PlaySession;
import hunch.play.Request;
import hunch.store.Dailies;
import hunch.text.Language;
import hunch.text.RoundWording;
import hunch.text.StatsWording;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Starts what the player asked for, line by line. */
public final class PlainMode {
    private final Conversation talk;
    private final PlaySession session;
    private final List<Dialogue<?>> dialogues;
    private final Language localeLanguage;

    /** The locale's language is the one that the setting "auto" stands for. */
    public PlainMode(Conversation talk, PlaySession session, List<Dialogue<?>> dialogues, Language localeLanguage) {
        this.talk = talk;
        this.session = session;
        this.dialogues = dialogues;
        this.localeLanguage = localeLanguage;
    }

    public void run(Request request) {
        try {
            start(request);
        } catch (PlayerLeftException leaving) {
            session.pause();
        }
        talk.showWarnings();
    }

    private void start(Request request) {
        if (request instanceof Request.Rounds rounds) {
            Dialogue<?> dialogue = dialogue(rounds.game());
            loop(rounds.game()).run(rounds, () -> dialogue.chooseVariant(talk, rounds.variants()));
        } else if (request instanceof Request.RolesSwapped swapped) {
            new BreakerLoop(talk, dialogue(swapped.game()), swapped.variant()).run();
        } else if (request instanceof Request.Daily daily) {
            daily.game().ifPresentOrElse(game -> play(session.daily(game)), this::chooseDaily);
        } else if (request instanceof Request.Coded coded) {
            play(session.coded(coded.deal()));
        } else {
            talk.say("plain.title");
            while (true) {
                menu();
            }
        }
    }

    private void menu() {
        Map<Message, Runnable> items = new LinkedHashMap<>();
        for (Dialogue<?> dialogue : dialogues) {
            Request.Rounds request = new Request.Rounds(dialogue.kit().id(), List.of());
            items.put(
                    dialogue.kit().name(),
                    () -> loop(request.game()).run(request, () -> dialogue.chooseFromMenu(talk)));
        }
        items.put(Message.of("menu.daily"), this::chooseDaily);
        items.put(Message.of("menu.breaker"), this::chooseBreaker);
        items.put(Message.of("menu.code"), this::askCode);
        items.put(Message.of("menu.scores"), () -> new Reports(talk, session).scores());
        items.put(Message.of("menu.stats"), () -> new Reports(talk, session).statistics());
        items.put(Message.of("menu.history"), this::browseHistory);
        items.put(Message.of("setting.language"), this::chooseLanguage);
        items.put(Message.of("menu.quit"), () -> {
            throw new PlayerLeftException();
        });
        // Saved rounds come last, so that the other numbers never move.
        for (Round saved : session.saves()) {
            Message description = RoundWording.saved(session.catalog().kit(saved.game()), saved);
            items.putIfAbsent(Message.of("plain.menu.continue", description), () -> play(saved));
        }

        talk.blankLine();
        offer(items);
    }

    private void offer(Map<Message, Runnable> items) {
        talk.helpWith(List.of(Message.of("plain.help.menu"), Message.of("plain.help.commands")));
        int chosen = talk.choose(List.copyOf(items.keySet()));
        talk.blankLine();
        List.copyOf(items.values()).get(chosen).run();
    }

    private void chooseDaily() {
        Dailies dailies = session.store().dailies();
        LocalDate today = session.today();
        talk.say("daily.title", today);
        talk.say(StatsWording.dailyStreak(dailies, today));
        new Reports(talk, session).calendar(dailies, today);
        Map<Message, Runnable> items = new LinkedHashMap<>();
        for (GameKit<?> kit : session.catalog().kits()) {
            Message status = Message.of(dailies.finished(kit.id(), today) ? "daily.done" : "daily.open");
            items.put(Message.of("remark", kit.name(), status), () -> play(session.daily(kit.id())));
        }
        offer(items);
    }

    private void chooseBreaker() {
        Map<Message, Runnable> items = new LinkedHashMap<>();
        for (GameKit<?> kit : session.catalog().kits()) {
            String variant = session.lastVariant(kit.rules());
            if (kit.coach().codebreaker(variant).isPresent()) {
                items.put(
                        Message.of(kit.id() + ".breaker.name"),
                        () -> start(new Request.RolesSwapped(kit.id(), variant)));
            }
        }
        offer(items);
    }

    private void askCode() {
        talk.askOnce(Question.inline(Message.of("code.prompt")), session.codes()::decode)
                .ifPresent(deal -> play(session.coded(deal)));
    }

    private void browseHistory() {
        new HistoryPrompt(talk, session).chooseRound().ifPresent(round -> {
            AfterRoundPrompt aftermath =
                    new AfterRoundPrompt(talk, session, session.catalog().kit(round.game()), round);
            aftermath.review();
            aftermath.askForNext().ifPresent(this::play);
        });
    }

    private void chooseLanguage() {
        List<String> choices = Setting.LANGUAGE.choices();
        String chosen = choices.get(talk.choose(
                choices.stream().map(choice -> Message.of("choice." + choice)).toList()));
        session.store().set(Setting.LANGUAGE, chosen);
        talk.switchTo(Language.of(chosen).orElse(localeLanguage));
    }

    private void play(Round round) {
        loop(round.game()).run(round);
    }

    private RoundLoop<?> loop(String game) {
        return new RoundLoop<>(talk, session, dialogue(game));
    }

    private Dialogue<?> dialogue(String game) {
        return dialogues.stream()
                .filter(dialogue -> dialogue.kit().id().equals(game))
                .findFirst()
                .orElseThrow();
    }
}
