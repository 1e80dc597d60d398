package snake.game.paint;

/** A body is a dark rim, its colour, and a pale stripe, each stroked over the one before. */
enum BodyLayer {
    RIM(0.80, 0.38, 0),
    SKIN(0.68, 0, 0),
    STRIPE(0.20, 0, 0.30);

    final double width;
    private final double shade;
    private final double tint;

    BodyLayer(double width, double shade, double tint) {
        this.width = width;
        this.shade = shade;
        this.tint = tint;
    }

    int of(int snake) {
        return Argb.mix(Argb.mix(snake, Colours.INK, shade), Argb.WHITE, tint);
    }
}
