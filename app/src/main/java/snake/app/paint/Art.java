package snake.app.paint;

import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/** The things on the field, each drawn around the origin with a cell as the unit. A head faces right. */
final class Art {
    private static final Color INK = new Color(0x10202B);
    private static final Color LEAF = new Color(0x6FD36B);
    private static final Color TONGUE = new Color(0xFF6B8B);

    /** A body is a dark rim, its colour, and a pale stripe, each stroked over the one before. */
    enum Coat {
        RIM(0.80, 0.38, 0),
        SKIN(0.68, 0, 0),
        STRIPE(0.20, 0, 0.30);

        final double width;
        private final double shade;
        private final double tint;

        Coat(double width, double shade, double tint) {
            this.width = width;
            this.shade = shade;
            this.tint = tint;
        }

        Color of(Color snake) {
            return Colours.mix(Colours.mix(snake, INK, shade), Color.WHITE, tint);
        }
    }

    private Art() {}

    static void apple(Pen pen, Color colour) {
        pen.oval(new Color(0, 0, 0, 70), 0, 0.40, 0.30, 0.08);
        pen.line(new Color(0x9A6B43), 0.07, 0, -0.22, -0.03, -0.42);
        for (int side = -1; side <= 1; side += 2) {
            pen.oval(Colours.mix(colour, INK, 0.25), side * 0.11, 0.06, 0.28, 0.34);
        }
        for (int side = -1; side <= 1; side += 2) {
            pen.oval(colour, side * 0.10 - 0.02, 0.02, 0.26, 0.30);
        }
        pen.oval(new Color(255, 255, 255, 150), -0.19, -0.08, 0.06, 0.10);
        Path2D leaf = new Path2D.Double();
        leaf.moveTo(0.01, -0.30);
        leaf.quadTo(0.06, -0.54, 0.32, -0.48);
        leaf.quadTo(0.24, -0.26, 0.01, -0.30);
        pen.fill(LEAF, leaf);
    }

    /** {@code glance} is -1 to look to its left and 1 to its right; {@code tongue} runs from 0, in, to 1, out. */
    static void head(Pen pen, Color colour, boolean alive, int glance, double tongue) {
        if (tongue > 0) {
            double tip = 0.45 + 0.25 * tongue;
            pen.line(TONGUE, 0.07, 0.3, 0, tip, 0);
            pen.line(TONGUE, 0.06, tip, 0, tip + 0.1, 0.08);
            pen.line(TONGUE, 0.06, tip, 0, tip + 0.1, -0.08);
        }
        pen.oval(Coat.RIM.of(colour), 0.02, 0, 0.50, 0.47);
        pen.oval(colour, 0.02, 0, 0.44, 0.41);
        for (int side = -1; side <= 1; side += 2) {
            double y = side * 0.22;
            pen.dot(Coat.RIM.of(colour), 0.35, side * 0.09, 0.03);
            pen.dot(Color.WHITE, 0.04, y, 0.18);
            if (alive) {
                pen.dot(INK, glance == 0 ? 0.10 : 0.06, y + glance * 0.07, 0.10);
                pen.dot(Color.WHITE, glance == 0 ? 0.13 : 0.09, y + glance * 0.07 - 0.03, 0.03);
            } else {
                pen.line(INK, 0.06, -0.04, y - 0.08, 0.12, y + 0.08);
                pen.line(INK, 0.06, -0.04, y + 0.08, 0.12, y - 0.08);
            }
        }
    }

    /** A ring and crumbs that fly out and fade as {@code age} runs from 0 to 1. */
    static void burst(Pen pen, Color colour, double age) {
        double reach = 0.4 + 1.0 * Math.sqrt(age);
        double ring = reach * 0.8;
        pen.stroke(Colours.fade(Colours.GOLD, 0.6 - age), 0.07, new Ellipse2D.Double(-ring, -ring, 2 * ring, 2 * ring));
        for (int i = 0; i < 9; i++) {
            double angle = i * 2 * Math.PI / 9 + 0.3;
            double far = reach * (i % 2 == 0 ? 1 : 0.78);
            pen.dot(
                    Colours.fade(i % 3 == 0 ? Colours.GOLD : colour, 1.5 * (1 - age)),
                    far * Math.cos(angle),
                    far * Math.sin(angle),
                    0.12 * (1 - 0.6 * age));
        }
    }

    /** The star where a snake crashed. */
    static void impact(Pen pen) {
        Path2D star = new Path2D.Double();
        star.moveTo(0.5, 0);
        for (int i = 1; i < 16; i++) {
            double radius = i % 2 == 0 ? 0.5 : 0.24;
            star.lineTo(radius * Math.cos(i * Math.PI / 8), radius * Math.sin(i * Math.PI / 8));
        }
        star.closePath();
        pen.stroke(INK, 0.1, star);
        pen.fill(Colours.GOLD, star);
        pen.dot(Color.WHITE, 0, 0, 0.12);
    }

    /** An arrowhead that points right. */
    static void pointer(Pen pen, Color colour) {
        Path2D arrow = new Path2D.Double();
        arrow.moveTo(-0.2, -0.4);
        arrow.lineTo(0.2, 0);
        arrow.lineTo(-0.2, 0.4);
        pen.stroke(colour, 0.2, arrow);
    }
}
