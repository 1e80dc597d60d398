package snake.app.terminal;

import snake.game.setup.Scenery;

/** The characters and colours of a scenery. Each wall is two columns wide, and so is the floor's ornament. */
record TextTerrain(String wall, String asciiWall, int colour, String ornament) {
    static TextTerrain of(Scenery scenery) {
        return switch (scenery) {
            case NIGHT -> new TextTerrain("▒▒", "##", Style.PLAIN, "  ");
            case MEADOW -> new TextTerrain("♣♣", "&&", Style.GREEN, "\" ");
            case DESERT -> new TextTerrain("▓▓", "##", Style.YELLOW, "~ ");
            case GLACIER -> new TextTerrain("▞▞", "//", Style.CYAN, "' ");
            case CAVERN -> new TextTerrain("▟▙", "/\\", Style.MAGENTA, ", ");
            case VOLCANO -> new TextTerrain("▒▒", "%%", Style.RED, "` ");
        };
    }
}
