/** Ranks many bots: pairs them, plays and keeps their games, rates them, and writes the report. */
@NullMarked
package snake.lab.tournament;

import org.jspecify.annotations.NullMarked;
