package snake.pilot.hunter;

/** An early and a late weight for each {@link Evaluation.Feature}, as {@code benchmarks/tune-hunter} prints them. */
final class HunterWeights {
    static final int[] BATTLESNAKE = {
        93, -75, // ROOM
        -413, 1321, // SHARE
        19, 57, // PATH
        -96, 100, // NEAR_ROOM
        -311, -480, // RIM_ROOM
        76, 32, // SAFE_ROOM
        -43, -44, // TAIL_ROOM
        -36, 42, // FOLLOWS_A_TAIL
        -462, -555, // SHUT_IN
        -667, -323, // CRAMPED
        185, 35, // FOOD
        171, 122, // FOOD_NEARNESS
        139, 97, // LONGER
        663, 355, // SMALL_LEAD
        443, -88, // LEAD
        138, 255, // LONGER_WHEN_FED
        -32, -142, // HUNGER
        -851, -321, // FAMINE
        94, 21, // REMOTENESS
        -106, 243, // ON_THE_RIM
        -189, -170, // IN_DANGER
        50, -144, // THREAT
    };
    static final int[] PLAIN = {
        200, 200, 100, 100, 100, 100, 50, 50, -50, -50, 100, 100, 50, 50, 100, 100, -400, -400, -300, -300, 200, 200,
        150, 150, 300, 300, 300, 300, 100, 100, 100, 100, -50, -50, -300, -300, -50, -50, -50, -50, -100, -100, 50, 50
    };

    private HunterWeights() {}
}
