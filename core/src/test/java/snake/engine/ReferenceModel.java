package snake.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The rules written plainly, on lists of cells and with no thought for speed. It is told where new food falls. */
final class ReferenceModel {
    static final class Player {
        int number;
        List<Cell> body;
        Direction heading;
        int growth;
        int score;
        Outcome outcome;
        Elimination elimination;

        Cell head() {
            return body.get(0);
        }

        int length() {
            return body.size();
        }
    }

    final List<Player> players = new ArrayList<>();
    final List<Cell> food;
    final List<String> events = new ArrayList<>();
    long turn;
    private final Level level;
    private final Rules rules;
    private final Set<Cell> floor = new HashSet<>();

    ReferenceModel(Level level, Rules rules, List<Cell> food) {
        this.level = level;
        this.rules = rules;
        this.food = new ArrayList<>(food);
        for (List<Cell> body : level.bodies()) {
            Player player = new Player();
            player.number = players.size();
            player.body = new ArrayList<>(body);
            player.heading = level.headings().get(player.number);
            player.growth = Math.max(0, rules.startLength() - body.size());
            players.add(player);
            explore(player.head());
        }
        findWinner();
    }

    private void explore(Cell cell) {
        if (!level.isWall(cell) && floor.add(cell)) {
            for (Direction direction : Direction.values()) {
                explore(next(cell, direction));
            }
        }
    }

    private Cell next(Cell cell, Direction move) {
        Cell next = cell.next(move);
        return rules.wrap()
                ? new Cell((next.x() + level.width()) % level.width(), (next.y() + level.height()) % level.height())
                : next;
    }

    List<Player> playing() {
        return players.stream().filter(player -> player.outcome == null).toList();
    }

    void step(Map<Integer, Direction> moves, Map<Integer, Cause> forfeits) {
        List<Player> out = new ArrayList<>();
        for (Player player : playing()) {
            if (forfeits.containsKey(player.number)) {
                player.elimination = new Elimination(forfeits.get(player.number), Elimination.NOBODY, null, turn);
                player.outcome = player.elimination.cause().outcome();
                out.add(player);
            }
        }
        findWinner();
        List<Player> movers = playing();
        turn += movers.isEmpty() ? 0 : 1;
        List<Player> reversing = movers.stream()
                .filter(player -> player.length() > 1 && moves.get(player.number) == player.heading.opposite())
                .toList();
        movers.forEach(player -> player.heading = moves.getOrDefault(player.number, player.heading));
        movers.forEach(player -> player.elimination = crash(player, movers, reversing.contains(player)));
        for (Player player : movers) {
            if (player.elimination != null) {
                player.outcome = player.elimination.cause().outcome();
                out.add(player);
            }
        }
        out.forEach(player -> events.add(turn + ": " + player.number + " out, " + player.elimination));
        playing().forEach(this::move);
        findWinner();
    }

    private Cell target(Player player) {
        return next(player.head(), player.heading);
    }

    private boolean grows(Player player) {
        return player.growth > 0 || (food.contains(target(player)) && !rules.lateGrowth());
    }

    private boolean swap(Player one, Player other) {
        return target(one).equals(other.head()) && target(other).equals(one.head());
    }

    private Elimination crash(Player player, List<Player> movers, boolean reverses) {
        Cell target = target(player);
        if (level.isWall(target)) {
            return new Elimination(
                    level.contains(target) ? Cause.OBSTACLE : Cause.BORDER, Elimination.NOBODY, target, turn);
        }
        if (reverses) {
            return new Elimination(Cause.ITSELF, player.number, target, turn);
        }
        for (Player other : movers) {
            int staying = other.length() - (rules.tailKills() || grows(other) ? 0 : 1);
            if (other.body.subList(0, staying).contains(target) && !swap(player, other)) {
                return new Elimination(other == player ? Cause.ITSELF : Cause.RIVAL_BODY, other.number, target, turn);
            }
        }
        return movers.stream()
                .filter(other -> other != player && other.length() >= player.length())
                .filter(other -> target(other).equals(target) || swap(player, other))
                .min(Comparator.comparingInt((Player other) -> -other.length()).thenComparingInt(other -> other.number))
                .map(other -> new Elimination(Cause.RIVAL_HEAD, other.number, target, turn))
                .orElse(null);
    }

    private void move(Player player) {
        if (grows(player)) {
            player.growth--;
            player.body.add(0, target(player));
        } else {
            player.body.add(0, target(player));
            player.body.remove(player.length() - 1);
        }
        if (food.remove(player.head())) {
            player.score++;
            player.growth++;
            events.add(turn + ": " + player.number + " ate " + player.head());
        }
    }

    private void findWinner() {
        if (playing().size() == 1) {
            Player last = playing().get(0);
            boolean reachedTarget = rules.targetLength() > 0 && last.length() >= rules.targetLength();
            if (players.size() > 1 || last.length() == floor.size() || reachedTarget) {
                last.outcome = Outcome.WON;
            }
        }
    }

    Set<Cell> freeCells() {
        Set<Cell> free = new HashSet<>(floor);
        food.forEach(free::remove);
        players.stream()
                .filter(player -> player.elimination == null || players.size() == 1)
                .forEach(player -> player.body.forEach(free::remove));
        return free;
    }

    boolean wantsFood() {
        return food.size() < rules.foodCount() && !freeCells().isEmpty();
    }

    void place(Cell cell) {
        food.add(cell);
        events.add(turn + ": food " + cell);
    }
}
