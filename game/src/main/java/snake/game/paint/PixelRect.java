package snake.game.paint;

/** A rectangle of whole pixels. */
public record PixelRect(int x, int y, int width, int height) {
    int right() {
        return x + width;
    }

    int bottom() {
        return y + height;
    }

    double centreX() {
        return x + width / 2.0;
    }

    double centreY() {
        return y + height / 2.0;
    }

    boolean contains(int pointX, int pointY) {
        return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
    }

    /** A rectangle of another size in the middle of this one. */
    PixelRect centred(int otherWidth, int otherHeight) {
        return new PixelRect(x + (width - otherWidth) / 2, y + (height - otherHeight) / 2, otherWidth, otherHeight);
    }
}
