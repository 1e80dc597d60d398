package snake.gym;

import snake.engine.Snake;

/** What a step is worth to the learner: the sum of those that apply. A {@code meal} counts for each point gained or lost. */
public record Rewards(double meal, double death, double step, double win) {
    double of(Snake after, int scoreBefore) {
        double ending = after.outcome().isEmpty() ? 0 : after.isAlive() ? win : death;
        return step + meal * (after.score() - scoreBefore) + ending;
    }
}
