//! The few facts of an SDP that a data channel needs. matchbox panics on an SDP that the browser
//! rejects, so a peer's never reaches it: we check these facts and write the SDP ourselves.

use std::fmt::Write;
use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use super::report::Reach;

const MAX_CANDIDATES: usize = 12;
const LOWEST_PORT: u16 = 1024;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Description {
    ufrag: String,
    password: String,
    fingerprint: [u8; 32],
    passive: bool,
    candidates: Vec<Candidate>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Candidate {
    kind: Kind,
    priority: u32,
    address: String,
    port: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Kind {
    Host,
    Reflexive,
    Relay,
}

impl Candidate {
    fn from_sdp(line: &str) -> Option<Self> {
        let [_, "1", "udp" | "UDP", priority, address, port, "typ", kind, ..] = line.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let kind = match kind {
            "host" => Kind::Host,
            "srflx" => Kind::Reflexive,
            "relay" => Kind::Relay,
            _ => return None,
        };
        Some(Self { kind, priority: priority.parse().ok()?, address: address.to_owned(), port: port.parse().ok()? })
    }

    fn is_valid(&self) -> bool {
        let is_mdns =
            |name: &str| name.len() == 36 && name.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
        let is_ip = self.address.parse::<IpAddr>().is_ok_and(|ip| !ip.is_unspecified() && !ip.is_multicast());
        (is_ip || self.address.strip_suffix(".local").is_some_and(is_mdns))
            && self.port >= LOWEST_PORT
            && (1..1 << 31).contains(&self.priority)
    }

    /// Whether it means nothing outside its own network. A valid address that is not a number is an mDNS name.
    fn is_private(&self) -> bool {
        match self.address.parse::<IpAddr>().map(|address| address.to_canonical()) {
            Ok(IpAddr::V4(address)) => address.is_private() || address.is_link_local(),
            Ok(IpAddr::V6(address)) => address.is_unique_local() || address.is_unicast_link_local(),
            Err(_) => true,
        }
    }
}

impl Description {
    /// Reads this browser's own SDP.
    pub fn from_sdp(sdp: &str) -> Option<Self> {
        let values = |start: &'static str| sdp.lines().filter_map(move |line| line.strip_prefix(start));
        let mut fingerprint = [0; 32];
        hex::decode_to_slice(values("a=fingerprint:sha-256 ").next()?.replace(':', ""), &mut fingerprint).ok()?;
        let mut candidates: Vec<_> =
            values("a=candidate:").filter_map(Candidate::from_sdp).filter(Candidate::is_valid).collect();
        // Local addresses come first and can be many, but only the last ones cross networks.
        candidates.drain(..candidates.len().saturating_sub(MAX_CANDIDATES));
        Some(Self {
            ufrag: values("a=ice-ufrag:").next()?.to_owned(),
            password: values("a=ice-pwd:").next()?.to_owned(),
            fingerprint,
            passive: values("a=setup:").next()? == "passive",
            candidates,
        })
    }

    pub fn encode(&self) -> Vec<u8> {
        postcard::to_extend(self, Vec::new()).unwrap_or_default()
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let is_token = |text: &str, shortest| {
            (shortest..=64).contains(&text.len())
                && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/".contains(&byte))
        };
        postcard::from_bytes(bytes).ok().filter(|read: &Self| {
            is_token(&read.ufrag, 4)
                && is_token(&read.password, 22)
                && read.candidates.len() <= MAX_CANDIDATES
                && read.candidates.iter().all(Candidate::is_valid)
        })
    }

    pub fn without_public_addresses(mut self) -> Self {
        self.candidates.retain(Candidate::is_private);
        self
    }

    pub fn reach(&self) -> Reach {
        let reach = |candidate: &Candidate| {
            if candidate.kind == Kind::Host { Reach::SameNetwork } else { Reach::Internet }
        };
        self.candidates.iter().map(reach).max().unwrap_or(Reach::Nowhere)
    }

    pub fn to_sdp(&self, is_offer: bool) -> String {
        let Self { ufrag, password, .. } = self;
        let fingerprint = self.fingerprint.map(|byte| hex::encode_upper([byte])).join(":");
        let setup = match (is_offer, self.passive) {
            (true, _) => "actpass",
            (false, true) => "passive",
            (false, false) => "active",
        };
        let mut sdp = format!(
            "v=0\r\no=- 1 1 IN IP4 127.0.0.1\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n\
             m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\n\
             a=mid:0\r\na=sctp-port:5000\r\na=max-message-size:65536\r\na=ice-ufrag:{ufrag}\r\n\
             a=ice-pwd:{password}\r\na=fingerprint:sha-256 {fingerprint}\r\na=setup:{setup}\r\n"
        );
        for (index, Candidate { kind, priority, address, port }) in self.candidates.iter().enumerate() {
            let kind = match kind {
                Kind::Host => "host",
                Kind::Reflexive => "srflx raddr 0.0.0.0 rport 0",
                Kind::Relay => "relay raddr 0.0.0.0 rport 0",
            };
            let _ = write!(sdp, "a=candidate:{index} 1 udp {priority} {address} {port} typ {kind}\r\n");
        }
        sdp
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MDNS: &str = "0f3c6a52-8a1e-4d0b-9c57-2b7e5d41a9c3.local";

    fn description(candidates: &str) -> Description {
        let fingerprint = ["A7"; 32].join(":");
        let sdp = format!(
            "v=0\r\n{candidates}a=ice-ufrag:u+F/\r\na=ice-pwd:0123456789abcdefghijkl\r\n\
             a=fingerprint:sha-256 {fingerprint}\r\na=setup:active\r\n"
        );
        Description::from_sdp(&sdp).unwrap()
    }

    fn local() -> Description {
        description(&format!(
            "a=candidate:7 1 udp 2113937151 {MDNS} 50000 typ host generation 0\r\n\
             a=candidate:8 1 tcp 1518280447 {MDNS} 9 typ host tcptype active\r\n"
        ))
    }

    #[test]
    fn a_description_survives_the_wire_and_its_own_sdp() {
        let received = Description::decode(&local().encode()).unwrap();
        assert_eq!(received.candidates.len(), 1);
        assert_eq!(Description::from_sdp(&received.to_sdp(false)), Some(local()));
    }

    #[test]
    fn only_a_stun_or_turn_address_reaches_across_networks() {
        let reflexive = description("a=candidate:1 1 UDP 1686052863 2001:db8::1 40000 typ srflx raddr :: rport 0\r\n");
        let reaches = [description(""), local(), reflexive].map(|description| description.reach());
        assert_eq!(reaches, [Reach::Nowhere, Reach::SameNetwork, Reach::Internet]);
    }

    #[test]
    fn only_private_and_mdns_addresses_are_kept_from_strangers() {
        let private = [MDNS, "192.168.0.7", "10.1.2.3", "172.20.0.1", "169.254.1.1", "fd12::1", "fe80::1"];
        let public = ["2001:db8::1", "203.0.113.9", "100.64.0.1", "::ffff:203.0.113.9", "127.0.0.1"];
        let lines =
            private.iter().chain(&public).map(|address| format!("a=candidate:1 1 udp 1 {address} 5000 typ host\r\n"));
        let all = description(&String::from_iter(lines));
        assert_eq!(all.candidates.len(), private.len() + public.len());
        let kept = all.without_public_addresses().candidates;
        assert_eq!(Vec::from_iter(kept.iter().map(|candidate| candidate.address.as_str())), private);
    }

    #[test]
    fn nothing_that_could_break_an_sdp_is_decoded() {
        let spoilers: [fn(&mut Description); 6] = [
            |description| description.ufrag = "abcd\r\na=x".to_owned(),
            |description| description.password = "short".to_owned(),
            |description| description.candidates[0].address = "example.org".to_owned(),
            |description| description.candidates[0].address = "0.0.0.0".to_owned(),
            |description| description.candidates[0].port = 25,
            |description| description.candidates[0].priority = 0,
        ];
        for spoil in spoilers {
            let mut description = local();
            spoil(&mut description);
            assert_eq!(Description::decode(&description.encode()), None, "{description:?}");
        }
    }
}
