package snake.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PublicHostsTest {
    @Test
    void thisMachineAndItsNetworkAreNotPublic() {
        assertThat("""
                localhost localhost. game.localhost laptop laptop.local laptop.local. nas.home.arpa 127.0.0.1 0.0.0.0 10.1.2.3
                172.16.0.1 172.31.0.1 192.168.1.5 169.254.7.7 100.64.0.1 [::1] [fd00::1] [fe80::1]""".split("\\s")).noneMatch(PublicHosts::isPublic);
    }

    @Test
    void theirNeighboursAre() {
        assertThat("example.org example.org. 10.example.org local.example.org 172.32.0.1 100.128.0.1 [2001:db8::1]"
                        .split(" "))
                .allMatch(PublicHosts::isPublic);
    }
}
