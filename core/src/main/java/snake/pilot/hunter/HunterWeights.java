package snake.pilot.hunter;

/** An early and a late weight for each {@link Evaluation.Feature}, as {@code benchmarks/tune-hunter} prints them. */
final class HunterWeights {
    static final int[] BATTLESNAKE = {
        88, -242, // ROOM
        -407, 1791, // SHARE
        77, 7, // PATH
        -96, 114, // NEAR_ROOM
        -148, -535, // RIM_ROOM
        -33, 115, // SAFE_ROOM
        -15, -58, // TAIL_ROOM
        -8, -1, // FOLLOWS_A_TAIL
        -587, -546, // SHUT_IN
        -650, -313, // CRAMPED
        122, 37, // FOOD
        130, 122, // FOOD_NEARNESS
        63, 163, // LONGER
        477, 413, // SMALL_LEAD
        563, -129, // LEAD
        201, 264, // LONGER_WHEN_FED
        -17, -168, // HUNGER
        -1004, -8, // FAMINE
        46, 34, // REMOTENESS
        -94, 204, // ON_THE_RIM
        -60, -397, // IN_DANGER
        80, -117, // THREAT
    };
    static final int[] PLAIN = {
        -39, 92, // ROOM
        605, 728, // SHARE
        37, 32, // PATH
        -73, 153, // NEAR_ROOM
        -105, -454, // RIM_ROOM
        -107, -73, // SAFE_ROOM
        -26, 1, // TAIL_ROOM
        -64, 136, // FOLLOWS_A_TAIL
        -423, -32, // SHUT_IN
        -721, -894, // CRAMPED
        8, 178, // FOOD
        148, -40, // FOOD_NEARNESS
        137, 116, // LONGER
        506, 403, // SMALL_LEAD
        518, -259, // LEAD
        137, 571, // LONGER_WHEN_FED
        0, 0, // HUNGER
        0, 0, // FAMINE
        10, 77, // REMOTENESS
        -60, 139, // ON_THE_RIM
        -85, -252, // IN_DANGER
        17, -55, // THREAT
    };

    private HunterWeights() {}
}
