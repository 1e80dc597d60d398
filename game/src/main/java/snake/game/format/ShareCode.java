package snake.game.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.zip.CRC32;
import snake.game.replay.Replay;

/** A whole replay as one word of letters and digits: {@code S}, a version, the content and a checksum. */
public final class ShareCode {
    private static final String SUBJECT = "share code";
    private static final String START = "S1";

    /** Version 2 adds a level's portals, and is written only for a game that has some. */
    private static final String START_WITH_PORTALS = "S2";

    private static final int CHECK_DIGITS = 5;

    /** A command's argument can be little longer on Linux. */
    private static final int MAX_LENGTH = 100_000;

    /** Leaves room for a link and line breaks. */
    private static final int MAX_PASTED = 120_000;

    private ShareCode() {}

    /** Throws {@link BadFile} if the game is too big for a code. */
    public static String encode(Replay replay) throws IOException {
        try {
            if (!replay.imported().boards().isEmpty()) {
                throw new IllegalArgumentException("its food comes from a recording");
            }
            String code = sealed((replay.setup().level().portals().isEmpty() ? START : START_WITH_PORTALS)
                    + ShareContent.write(replay));
            ShareFields.limit("characters as a code", code.length(), MAX_LENGTH);
            return code;
        } catch (IllegalArgumentException tooBig) {
            throw new BadFile("cannot share this game", tooBig.getMessage() + "; send its replay file instead");
        }
    }

    /** Takes a code as it was pasted: alone, in a link or a sentence, or broken into lines. Throws {@link BadFile}. */
    public static Replay decode(String pasted) throws IOException {
        try {
            ShareFields.limit("characters", pasted.length(), MAX_PASTED);
            String code = find(words(pasted));
            boolean hasPortals = code.startsWith(START_WITH_PORTALS);
            if (!code.startsWith(START) && !hasPortals) {
                throw newer("version " + code.charAt(1));
            }
            return ShareContent.read(code.substring(START.length(), code.length() - CHECK_DIGITS), hasPortals);
        } catch (IllegalArgumentException refusal) {
            throw new BadFile(SUBJECT, refusal.getMessage());
        }
    }

    /** Whether a text that names no file was rather meant as a code, even a damaged one. */
    public static boolean resembles(String text) {
        return text.matches("https?://.*|[A-Za-z0-9]{30,}")
                || words(text).stream().anyMatch(word -> opensCode(word) && word.length() >= 10);
    }

    /** A browser turns spaces and quotes into escapes such as {@code %20}. */
    private static List<String> words(String text) {
        return List.of(text.replaceAll("%[0-9A-Fa-f]{2}", " ").split("[^A-Za-z0-9]+", -1));
    }

    private static String find(List<String> words) {
        int first = -1;
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            if (opensCode(word) && isSealed(word)) {
                return word;
            }
            if (opensCode(word)
                    && (first < 0 || word.length() > words.get(first).length())) {
                first = i;
            }
        }
        if (first < 0) {
            throw new IllegalArgumentException("there is none here; a code begins with " + START);
        }
        String joined = String.join("", words.subList(first, words.size()));
        if (!isSealed(joined)) {
            throw new IllegalArgumentException("it is cut off or mistyped; copy all of it again");
        }
        return joined;
    }

    private static boolean opensCode(String word) {
        return word.length() >= 2 && word.charAt(0) == 'S' && Character.isDigit(word.charAt(1));
    }

    private static boolean isSealed(String code) {
        int end = code.length() - CHECK_DIGITS;
        return end >= START.length() && sealed(code.substring(0, end)).equals(code);
    }

    /** Adds the checksum, which is the same in every version, so that a newer code is told from a damaged one. */
    static String sealed(String text) {
        CRC32 crc = new CRC32();
        byte[] bytes = text.getBytes(UTF_8);
        crc.update(bytes, 0, bytes.length);
        StringBuilder code = new StringBuilder(text);
        long rest = crc.getValue();
        for (int i = 0; i < CHECK_DIGITS; i++, rest /= RangeCoder.BASE) {
            code.append(RangeCoder.DIGITS.charAt((int) (rest % RangeCoder.BASE)));
        }
        return code.toString();
    }

    static BadFile newer(String what) {
        return new BadFile(SUBJECT, what + " is from a newer release of Snake");
    }
}
