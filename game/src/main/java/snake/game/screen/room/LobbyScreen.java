package snake.game.screen.room;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.game.room.Farewell;
import snake.game.room.Invitation;
import snake.game.room.RoomCode;
import snake.game.room.client.Member;
import snake.game.room.client.RoomClient;
import snake.game.room.client.RoomRound;
import snake.game.scene.Action;
import snake.game.scene.Panel;
import snake.game.scene.Scene;
import snake.game.screen.Host;
import snake.game.screen.Page;
import snake.game.screen.Screen;
import snake.game.text.Text;

/** Who is in a room, and how to bring others. It also says why the player is not in the room yet, or no longer. */
final class LobbyScreen extends Page {
    /** What a player is called in a browser until they choose a name. */
    private static final String UNNAMED = "Player";

    private static final String LOCAL_ONLY = "Only this computer can join. To let others in, run snake web --host";

    /** After these, the same code may well work a little later. */
    private static final List<Farewell> PASSING = List.of(
            Farewell.LOST,
            Farewell.REPLACED,
            Farewell.UNREACHABLE,
            Farewell.ROOM_FULL,
            Farewell.SERVER_FULL,
            Farewell.TOO_MANY_TRIES,
            Farewell.TOO_MANY_CONNECTIONS);

    final RoomClient client;
    private final Rooms rooms;
    private final Host host;
    private final @Nullable Runnable exit;

    LobbyScreen(Rooms rooms, RoomClient client, Screen previous, @Nullable Runnable exit) {
        super(rooms.navigator, rooms.preferences.keys(), previous, "Room", "choose");
        this.rooms = rooms;
        this.client = client;
        this.exit = exit;
        host = rooms.preferences.host();
    }

    private boolean isInside() {
        return client.farewell() == null && me() != null;
    }

    @Nullable
    Member me() {
        return member(client.id());
    }

    private @Nullable Member member(int id) {
        return client.members().stream()
                .filter(member -> member.id() == id)
                .findFirst()
                .orElse(null);
    }

    String makerName() {
        Member maker = member(client.makerId());
        return maker == null ? "" : Text.brief(maker.name());
    }

    @Override
    public List<Row> rows() {
        Member me = me();
        List<Row> rows = client.farewell() == null && me != null ? inside(me) : outside();
        // People come and go under the cursor.
        selected = Math.min(selected, rows.size() - 1);
        return rows;
    }

    private List<Row> outside() {
        Farewell farewell = client.farewell();
        String note = farewell == null ? "Connecting to the server" : farewell.message();
        List<Row> rows = new ArrayList<>();
        if (farewell != null && PASSING.contains(farewell) && rooms.client() != null && exit == null) {
            rows.add(Row.button(client.invitation() == null ? "Try again" : "Join again", note, () -> {
                back();
                rooms.join(client.code());
            }));
        }
        rows.add(Row.button(farewell == null ? "Cancel" : "OK", note, this::back));
        return rows;
    }

    private List<Row> inside(Member me) {
        List<Row> rows = new ArrayList<>();
        rows.add(mainRow(me));
        rows.add(name("Your name", me.name(), "The name that the others see", name -> {
            rooms.preferences.set("name", name);
            client.rename(name);
        }));
        String match = MatchChoicesScreen.describe(client.settings());
        rows.add(Row.button("Match", MatchChoicesScreen.summary(client.settings()), match, () -> {
            if (client.isMaker()) {
                navigator.show(new MatchChoicesScreen(rooms, client, this));
            }
        }));
        if (client.round() != null && !client.isPlaying()) {
            rows.add(Row.button("Last match", "Its result and its replay", rooms::showRound));
        }
        Invitation invitation = client.invitation();
        // A page has a button of its own beside the link.
        if (invitation != null && !host.hasTextFields()) {
            rows.add(Row.button(
                    "Copy the link",
                    "Whoever opens the link joins this room",
                    () -> rooms.notices.tell(
                            host.copy(invitation.link())
                                    ? "The link is on your clipboard."
                                    : "There is no clipboard here. Copy the link from the screen.")));
        }
        client.members().forEach(member -> rows.add(memberRow(member)));
        return rows;
    }

    private Row mainRow(Member me) {
        RoomRound round = client.round();
        if (client.isPlaying() && round != null) {
            return round.own() < 0
                    ? Row.button("Watch", "A match is on. You can play in the next one", rooms::showRound)
                    : Row.button("Back to the match", "A pilot steers your snake while you are here", rooms::showRound);
        }
        String hint = me.name().matches(UNNAMED + "( \\d+)?") ? "Type your name, so that the others know you. " : "";
        if (client.isMaker()) {
            boolean alone = client.members().size() == 1
                    && client.settings().lineup().rivals().isEmpty();
            Integer wanted = round == null ? client.settings().lineup().people() : null;
            // On a small phone, the list of members is out of sight.
            int here = client.members().size();
            String count = here > 1 ? here + " are here. " : "";
            String note = wanted != null
                    ? "The match starts when " + wanted + " are here"
                    : alone ? "Wait for a friend, or add a rival under Match" : "Start when you like";
            return Row.button("Start", (count.isEmpty() ? hint : count) + note, client::start);
        }
        return Row.button(
                me.ready() ? "You are ready" : "I am ready", hint + makerName() + " starts the match", client::start);
    }

    private Row memberRow(Member member) {
        boolean leads = member.id() == client.makerId();
        boolean own = member.id() == client.id();
        String state = member.away()
                ? "away"
                : leads ? "leads" : member.snake() < 0 ? "watches" : member.ready() ? "ready" : "";
        boolean removable = client.isMaker() && !own;
        return Row.button(
                (member.snake() < 0 ? "" : (member.snake() + 1) + ". ") + member.name(),
                !own ? state : state.isEmpty() ? "you" : "you, " + state,
                removable
                        ? "Choose a guest to remove them from the room"
                        : leads
                                ? "Whoever leads chooses the match, and starts it"
                                : "Up to eight play, and the rest watch",
                () -> {
                    if (removable) {
                        navigator.show(new RemovalScreen(rooms, this, member));
                    }
                });
    }

    @Override
    public void back() {
        rooms.leave();
        if (exit == null) {
            super.back();
        } else {
            exit.run();
        }
    }

    @Override
    public Scene scene() {
        Invitation invitation = client.invitation();
        if (!isInside() || invitation == null) {
            String title =
                    client.farewell() == null ? "One moment" : invitation == null ? "Cannot join" : "Out of the room";
            return scene(panel(Panel.Kind.PAGE, title), "back");
        }
        Panel menu = panel(Panel.Kind.ROOM, "Room " + RoomCode.spaced(client.code()));
        List<String> lines = new ArrayList<>(List.of(invitation.link()));
        if (invitation.localOnly()) {
            lines.add(LOCAL_ONLY);
        }
        lines.add(client.isConnected() ? menu.lines().get(0) : RoundScreen.RECONNECTING);
        return scene(new Panel(menu.kind(), menu.title(), lines, menu.entries(), menu.selected()), "leave the room");
    }

    private Scene scene(Panel panel, String back) {
        return new Scene(
                null, List.of(), panel, "", List.of(keys.hint(Action.CONFIRM, verb()), keys.hint(Action.BACK, back)));
    }
}
