package snake.pilot.lanes;

import snake.pilot.grid.Body;
import snake.pilot.grid.FloorGraph;

/**
 * A penalty for each cell, for where it lies. New body is best laid among segments that will stay for long, and out of the
 * middle, so that the free cells keep together as the tail moves off.
 */
final class CellPenalties {
    private static final int FULL = 256;

    final int[] penalties;

    private final int width;
    private final int height;

    /** Summed-area tables: of the cells that the body covers, and of how long it will. */
    private final int[] cover;

    private final int[] life;

    CellPenalties(FloorGraph graph) {
        width = graph.width;
        height = graph.height;
        penalties = new int[graph.cells];
        cover = new int[(width + 1) * (height + 1)];
        life = new int[cover.length];
    }

    void update(int[] release, Body body, Weights weights) {
        int longest = body.release(body.length() - 1);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                add(cover, x, y, release[y * width + x] > 0 ? FULL : 0);
                add(life, x, y, release[y * width + x] * FULL / longest);
            }
        }
        int side = (int) Math.sqrt(penalties.length);
        int near = Math.max(1, side / 14);
        int far = Math.max(2, side / 5);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                double across = (2 * x + 1.0) / width - 1;
                double down = (2 * y + 1.0) / height - 1;
                double penalty = weights.middle * (2 / 3.0 - across * across - down * down)
                        + weights.nearCover * excess(cover, x, y, near)
                        + weights.nearLife * excess(life, x, y, near)
                        + weights.farCover * excess(cover, x, y, far)
                        + weights.farLife * excess(life, x, y, far);
                penalties[y * width + x] = (int) penalty;
            }
        }
    }

    private void add(int[] sums, int x, int y, int value) {
        int at = (y + 1) * (width + 1) + x + 1;
        sums[at] = value + sums[at - 1] + sums[at - width - 1] - sums[at - width - 2];
    }

    /** The mean in a square around a cell, less the mean of the whole field. */
    private double excess(int[] sums, int x, int y, int radius) {
        int left = Math.max(0, x - radius);
        int right = Math.min(width, x + radius + 1);
        int top = Math.max(0, y - radius);
        int bottom = Math.min(height, y + radius + 1);
        int row = width + 1;
        double sum = sums[bottom * row + right]
                - sums[top * row + right]
                - sums[bottom * row + left]
                + sums[top * row + left];
        return (sum / ((right - left) * (bottom - top)) - (double) sums[sums.length - 1] / penalties.length) / FULL;
    }
}
