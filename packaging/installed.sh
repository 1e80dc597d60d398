# shellcheck shell=sh disable=SC2034
# Where the Debian package keeps what java.sh needs.
java=/usr/lib/snake-game/runtime/bin/java
jar=/usr/lib/snake-game/snake.jar
archive=/var/cache/snake-game/snake.jsa
# shellcheck source=packaging/java.sh
. /usr/lib/snake-game/java.sh
