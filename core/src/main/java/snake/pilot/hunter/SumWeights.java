package snake.pilot.hunter;

/** An early and a late weight for each {@link Features.Feature}, as {@code benchmarks/tune-hunter} prints them. */
final class SumWeights {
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
        -73, 173, // ROOM
        522, 649, // SHARE
        -22, 56, // PATH
        -21, 141, // NEAR_ROOM
        -124, -329, // RIM_ROOM
        9, -219, // SAFE_ROOM
        -13, 15, // TAIL_ROOM
        3, 6, // FOLLOWS_A_TAIL
        -714, -581, // SHUT_IN
        -1146, -892, // CRAMPED
        -12, 76, // FOOD
        134, -117, // FOOD_NEARNESS
        86, 313, // LONGER
        510, 298, // SMALL_LEAD
        395, -116, // LEAD
        189, 597, // LONGER_WHEN_FED
        0, 0, // HUNGER
        0, 0, // FAMINE
        33, 14, // REMOTENESS
        -40, 162, // ON_THE_RIM
        7, -301, // IN_DANGER
        14, -138, // THREAT
    };

    private SumWeights() {}
}
