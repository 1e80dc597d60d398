package snake.app.terminal;

import snake.engine.Cell;
import snake.game.scene.Board;

/** Draws a board into its viewport. */
record BoardPainter(Canvas canvas, Board board, Skin skin, Viewport view, Palette palette) {
    void paint() {
        frame();
        if (view.halves()) {
            HalfHeight.paint(canvas, board, view, palette);
        } else {
            ground();
            for (int number = 0; number < board.snakes().size(); number++) {
                snake(number);
            }
        }
    }

    /** A solid side is deadly. A dashed one wraps, and a dotted one has more of the field behind it. */
    private void frame() {
        Cell first = view.first();
        String top = side(first.y() > 0, 4);
        String bottom = side(first.y() + view.height() < board.level().height(), 4);
        for (int x = view.left(); x < view.right(); x++) {
            canvas.put(x, view.top() - 1, top, Style.PLAIN);
            canvas.put(x, view.bottom(), bottom, Style.PLAIN);
        }
        String left = side(first.x() > 0, 5);
        String right = side(first.x() + view.width() < board.level().width(), 5);
        for (int y = view.top(); y < view.bottom(); y++) {
            canvas.put(view.left() - left.length(), y, left, Style.PLAIN);
            canvas.put(view.right(), y, right, Style.PLAIN);
        }
        for (int corner = 0; corner < 4 && !skin.frame().isEmpty(); corner++) {
            int x = corner % 2 == 0 ? view.left() - skin.frameWidth() : view.right();
            canvas.put(
                    x, corner < 2 ? view.top() - 1 : view.bottom(), skin.frame().get(corner), Style.PLAIN);
        }
    }

    private String side(boolean moreBehind, int part) {
        boolean unicode = canvas.can.unicode();
        if (moreBehind) {
            return skin.floor().equals(".") ? "~" : unicode ? "·" : ".";
        }
        if (board.wrap() && skin.isDrawn()) {
            return part == 4 ? (unicode ? "╌" : "~") : (unicode ? "╎" : ":");
        }
        return skin.frame().isEmpty() ? "" : skin.frame().get(part);
    }

    private void ground() {
        for (int y = 0; y < view.height(); y++) {
            for (int x = 0; x < view.width(); x++) {
                Cell cell = new Cell(view.first().x() + x, view.first().y() + y);
                put(cell, board.level().isWall(cell) ? skin.wall() : skin.floor(), Style.PLAIN);
            }
        }
        for (Board.Figure snake : board.snakes()) {
            for (Cell cell : snake.plan()) {
                if (view.shows(cell)) {
                    put(cell, canvas.can.unicode() ? "·" : "+", Style.BOLD);
                }
            }
        }
        for (Cell food : board.food()) {
            if (view.shows(food)) {
                put(food, skin.food(), style(palette.food()));
            } else {
                put(food, pointer(food), palette.food() | Style.REVERSE);
            }
        }
    }

    private String pointer(Cell food) {
        int column = view.column(food);
        int side = view.row(food) < view.top() ? 2 : view.row(food) == view.bottom() ? 3 : column < view.left() ? 0 : 1;
        return (canvas.can.unicode() ? "←→↑↓" : "<>^v").substring(side, side + 1);
    }

    private void snake(int number) {
        Board.Figure snake = board.snakes().get(number);
        for (int i = snake.body().size() - 1; i >= 0; i--) {
            Cell cell = snake.body().get(i);
            if (view.shows(cell)) {
                put(
                        cell,
                        numbered(skin.segment(snake, i), number, i),
                        style(
                                i == 0 && skin.isDrawn() && board.snakes().size() == 1
                                        ? palette.head()
                                        : palette.snake(number)));
            }
        }
    }

    /** Among rivals, a line has its number on the head and here and there along it; letters give way to it. */
    private String numbered(String art, int number, int i) {
        if (board.snakes().size() == 1) {
            return art;
        }
        String digit = Integer.toString(number + 1);
        if (skin.isDrawn()) {
            return i == 0 || (i > 1 && board.isNumbered(i)) ? art.charAt(0) + digit : art;
        }
        return i == 0 && board.snakes().get(number).body().size() > 1
                ? ("@" + digit).substring(0, art.length())
                : digit.repeat(art.length());
    }

    /** Our own art fills its cells. A classic screen only tints its letters. */
    private int style(int colour) {
        return skin.isDrawn() ? Style.BLACK | Style.on(colour) : colour;
    }

    /** Marks what each dead snake ran into. */
    void crashes() {
        for (Board.Figure snake : board.snakes()) {
            Cell crash = snake.crash();
            if (crash != null) {
                boolean narrow = view.cellWidth() == 1
                        || crash.x() < 0
                        || crash.x() >= board.level().width();
                put(crash, narrow ? "!" : "!!", Style.RED | Style.BOLD | Style.REVERSE);
            }
        }
    }

    private void put(Cell cell, String art, int style) {
        canvas.put(view.column(cell), view.row(cell), art, style);
    }
}
