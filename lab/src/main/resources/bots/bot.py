# A Snake bot. It heads for the food and looks just one move ahead. Make it smarter!
import sys

STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def cells(words):
    """Turns "2 3 4 3 5" (a count, then x y pairs) into [(3, 4), (3, 5)]."""
    numbers = [int(word) for word in words[1:]]
    return list(zip(numbers[0::2], numbers[1::2]))


def step(cell, move):
    x, y = cell[0] + STEPS[move][0], cell[1] + STEPS[move][1]
    return (x % width, y % height) if wrap else (x, y)


def is_free(cell):
    return 0 <= cell[0] < width and 0 <= cell[1] < height and cell not in blocked


def distance(cell):
    return min((abs(cell[0] - x) + abs(cell[1] - y) for x, y in food), default=0)


def choose():
    safe = [move for move in STEPS if is_free(step(you[0], move))]
    # Standard error is your log. The game shows its last lines.
    print("turn", turn, "safe:", *safe, file=sys.stderr)
    return min(safe, key=lambda move: distance(step(you[0], move)), default="up")


# Each line starts with a keyword. Skip those that you do not know.
for line in sys.stdin:
    keyword, *words = line.split()
    if keyword == "board":  # A new game. With --keep-bots one follows another, so forget the last one here.
        width, height = int(words[0]), int(words[1])
    elif keyword == "rules":
        wrap = "wrap" in words
    elif keyword == "walls":
        walls = cells(words)
    elif keyword == "turn":
        turn = int(words[0])
    elif keyword == "you":
        you = cells(words)  # head first
        blocked = set(walls + you)
    elif keyword == "rival":
        blocked.update(cells(words))
    elif keyword == "food":
        food = cells(words)
    elif keyword == "go":
        print(choose(), flush=True)  # Without the flush, the game never hears you.
