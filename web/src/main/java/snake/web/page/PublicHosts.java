package snake.web.page;

/** Tells an address that a friend could open from one that works only on this machine or its network. */
final class PublicHosts {
    /** The loopback, private, shared and link-local ranges, and the names that are reserved for local use. */
    private static final String LOCAL =
            "(0|10|127|169\\.254|192\\.168|172\\.(1[6-9]|2\\d|3[01])|100\\.(6[4-9]|[7-9]\\d|1[01]\\d|12[0-7]))(\\.\\d+)+"
                    + "|\\[(::1?|f[cde].*)\\]|([^.\\[]*|.*\\.(localhost|local|lan|internal|home\\.arpa))\\.?";

    private PublicHosts() {}

    static boolean isPublic(String host) {
        return !host.matches(LOCAL);
    }
}
