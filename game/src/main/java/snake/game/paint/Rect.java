package snake.game.paint;

/** A rectangle whose edges may lie between pixels. */
public record Rect(double x, double y, double width, double height) {
    double right() {
        return x + width;
    }

    double bottom() {
        return y + height;
    }

    double centreX() {
        return x + width / 2;
    }

    double centreY() {
        return y + height / 2;
    }

    public boolean contains(double pointX, double pointY) {
        return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
    }

    boolean overlaps(Rect other) {
        return other.right() > x && other.x < right() && other.bottom() > y && other.y < bottom();
    }
}
