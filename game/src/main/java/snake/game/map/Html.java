package snake.game.map;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text that a piece of a web page shows. Tags are known by name, since {@code <} and {@code >} also draw a body. */
final class Html {
    private static final Pattern MARKUP = Pattern.compile(
            "(?i)<(/?)(br|p|div|li|tr|h[1-6]|title|pre|code|span|font|tt|b|i|a|em|strong|html|head|meta|body|ol|ul"
                    + "|table|tbody|td|!doctype)(?:[\\s/][^<>]{0,500}+)?>"
                    + "|&(#x[0-9a-f]{1,5}|#[0-9]{1,6}|[a-z]{2,8});|<!--[^<>]{0,500}+>");
    private static final Pattern PRE = Pattern.compile("(?i)<pre(?:\\s[^<>]{0,500}+)?>");
    private static final Pattern END_OF_PRE = Pattern.compile("(?i)</pre>");
    private static final Pattern ENDS_LINE = Pattern.compile("p|div|li|tr|h[1-6]|title");
    private static final Map<String, Character> ENTITIES = Map.ofEntries(
            Map.entry("nbsp", ' '),
            Map.entry("ensp", ' '),
            Map.entry("emsp", ' '),
            Map.entry("amp", '&'),
            Map.entry("lt", '<'),
            Map.entry("gt", '>'),
            Map.entry("quot", '"'),
            Map.entry("apos", '\''),
            Map.entry("num", '#'),
            Map.entry("ast", '*'),
            Map.entry("period", '.'),
            Map.entry("commat", '@'),
            Map.entry("dollar", '$'),
            Map.entry("middot", '·'),
            Map.entry("block", '█'));

    private Html() {}

    static Excerpt text(Excerpt page) {
        Excerpt html = preformatted(page);
        Excerpt.Builder text = new Excerpt.Builder();
        int done = 0;
        for (Matcher markup = MARKUP.matcher(html.text); markup.find(); ) {
            text.add(html.slice(done, markup.start()));
            done = markup.end();
            if (markup.group(3) != null) {
                text.add(character(markup.group(3), html, markup.start()), html, markup.start());
            } else if (markup.group(2) != null) {
                String tag = markup.group(2).toLowerCase(Locale.ROOT);
                boolean block = ENDS_LINE.matcher(tag).matches();
                if (tag.equals("br") || block) {
                    if (!text.isAtStartOfLine()) {
                        text.add('\n', html, markup.start());
                    }
                    done += html.text.startsWith("\n", done) ? 1 : 0;
                }
            }
        }
        return done == 0 ? html : text.add(html.from(done)).build();
    }

    private static Excerpt preformatted(Excerpt page) {
        Matcher pre = PRE.matcher(page.text);
        if (!pre.find()) {
            return page;
        }
        int start = pre.end();
        if (pre.find()) {
            throw page.error(pre.start(), "a second <pre> block; keep only the one with the map");
        }
        Matcher end = END_OF_PRE.matcher(page.text);
        return page.slice(start, end.find(start) ? end.start() : page.length());
    }

    private static int character(String entity, Excerpt html, int at) {
        String name = entity.toLowerCase(Locale.ROOT);
        if (name.startsWith("#")) {
            return name.startsWith("#x")
                    ? Integer.parseInt(name.substring(2), 16)
                    : Integer.parseInt(name.substring(1));
        }
        Character known = ENTITIES.get(name);
        if (known == null) {
            throw html.error(at, "unknown entity &" + entity + "; put the character itself in its place");
        }
        return known;
    }
}
