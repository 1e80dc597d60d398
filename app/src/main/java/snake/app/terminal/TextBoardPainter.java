package snake.app.terminal;

import snake.engine.Cell;
import snake.game.paint.TextSkin;
import snake.game.scene.Board;

/** Draws a board into its viewport. */
record TextBoardPainter(CharGrid grid, Board board, TextSkin skin, Viewport view, TextColours colours) {
    void paint() {
        frame();
        if (view.halves()) {
            HalfHeightPainter.paint(grid, board, view, colours);
        } else {
            cells();
            for (int number = 0; number < board.snakes().size(); number++) {
                snake(number);
            }
        }
    }

    /** A solid side is deadly. A dashed one wraps, and a dotted one has more of the field behind it. */
    private void frame() {
        Cell first = view.first();
        String top = side(first.y() > 0, TextSkin.TOP);
        String bottom = side(first.y() + view.height() < board.level().height(), TextSkin.TOP);
        for (int x = view.left(); x < view.right(); x++) {
            grid.put(x, view.top() - 1, top, Style.PLAIN);
            grid.put(x, view.bottom(), bottom, Style.PLAIN);
        }
        String left = side(first.x() > 0, TextSkin.SIDE);
        String right = side(first.x() + view.width() < board.level().width(), TextSkin.SIDE);
        for (int y = view.top(); y < view.bottom(); y++) {
            grid.put(view.left() - left.length(), y, left, Style.PLAIN);
            grid.put(view.right(), y, right, Style.PLAIN);
        }
        for (int corner = 0; corner < 4 && !skin.frame().isEmpty(); corner++) {
            int x = corner % 2 == 0 ? view.left() - skin.frameWidth() : view.right();
            grid.put(
                    x, corner < 2 ? view.top() - 1 : view.bottom(), skin.frame().get(corner), Style.PLAIN);
        }
    }

    private String side(boolean moreBehind, int part) {
        boolean unicode = grid.can.unicode();
        if (moreBehind) {
            return skin.floor().equals(".") ? "~" : unicode ? "·" : ".";
        }
        if (board.topology().wraps() && skin.isDrawn()) {
            return part == TextSkin.TOP ? (unicode ? "╌" : "~") : (unicode ? "╎" : ":");
        }
        return skin.frame().isEmpty() ? "" : skin.frame().get(part);
    }

    private void cells() {
        for (int y = 0; y < view.height(); y++) {
            for (int x = 0; x < view.width(); x++) {
                Cell cell = new Cell(view.first().x() + x, view.first().y() + y);
                put(cell, board.level().isWall(cell) ? skin.wall() : skin.floor(), Style.PLAIN);
            }
        }
        for (Board.Figure snake : board.snakes()) {
            for (Cell cell : snake.plan()) {
                if (view.shows(cell)) {
                    put(cell, grid.can.unicode() ? "·" : "+", Style.BOLD);
                }
            }
        }
        for (Cell food : board.food()) {
            if (view.shows(food)) {
                put(food, skin.food(), style(colours.food()));
            } else {
                put(food, pointer(food), colours.food() | Style.REVERSE);
            }
        }
    }

    private String pointer(Cell food) {
        int column = view.column(food);
        int side = view.row(food) < view.top() ? 2 : view.row(food) == view.bottom() ? 3 : column < view.left() ? 0 : 1;
        return (grid.can.unicode() ? "←→↑↓" : "<>^v").substring(side, side + 1);
    }

    private void snake(int number) {
        Board.Figure snake = board.snakes().get(number);
        for (int i = snake.body().size() - 1; i >= 0; i--) {
            Cell cell = snake.body().get(i);
            if (view.shows(cell)) {
                put(
                        cell,
                        skin.segment(board, number, i),
                        style(
                                i == 0 && skin.isDrawn() && board.snakes().size() == 1
                                        ? colours.head()
                                        : colours.snake(snake.colour())));
            }
        }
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
        grid.put(view.column(cell), view.row(cell), art, style);
    }
}
