use pawgram_packs::builtin;
use pawgram_packs::limits::PACK_BYTES;
use pawgram_packs::share::{Incoming, address_link, catalogue_link, open, pack_link, recognise};

use super::common::{CLEAN, pack, pack_of};
use super::samples::{address, link_of, refused};

fn wrapped(link: &str, width: usize, joint: &str) -> String {
    let (scheme, rest) = link.split_at("pawgram://".len());
    let lines: Vec<_> = rest.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
    scheme.to_owned() + &lines.join(joint)
}

#[test]
fn a_link_holds_the_same_pack() {
    let twins = pack_of("{rows: ['>*']}, {rows: ['>*']}, {rows: ['>.*'], mode: 'one-card'}");
    for pack in [pack(CLEAN), twins, builtin::STARTER.read().unwrap()] {
        assert_eq!(recognise(&pack_link(&pack).unwrap()), Ok(Incoming::Pack(pack)));
    }
}

#[test]
fn a_link_survives_the_mail() {
    // Titles of many lengths end the link at each place in a group of base64 digits.
    for title in (1..60).map(|number| format!("Spring {}", 7_u128.pow(number % 40))) {
        let sent = pack(&CLEAN.replace("Spring mazes", &title));
        let link = pack_link(&sent).unwrap();
        assert!(link.ends_with(|c: char| c.is_ascii_alphanumeric()));
        for mail in [
            format!("Dear all, {link} is for Monday. See https://example.org {{sic}}"),
            format!("A pawgram:// link:\n<{}>\nZoé", wrapped(&link, 60, "\r\n")),
            format!("> {}\n\nThanks", wrapped(&link, 3, "\n> ")),
            wrapped(&link, 70, "=\r\n").replace("pawgram", "Pawgram"),
            format!("<html><a href=\"{link}\">Open</a></html>"),
        ] {
            assert_eq!(recognise(&mail), Ok(Incoming::Pack(sent.clone())), "{mail}");
        }
    }
}

#[test]
fn a_link_can_hold_an_address() {
    let place = address("example.org/a.json?x=1&y=%20");
    assert_eq!(recognise(&address_link(&place)), Ok(Incoming::Address(place.clone())));
    assert_eq!(recognise(&catalogue_link(&place)), Ok(Incoming::CatalogueAddress(place)));
    assert_eq!(refused(recognise(&link_of("get", b"http://example.org"))), "address-plain-http");
}

#[test]
fn a_spoilt_link_is_never_another_pack() {
    let link = pack_link(&pack(CLEAN)).unwrap();
    for at in "pawgram://pack/".len()..link.len() - 2 {
        assert_eq!(refused(recognise(&link[..at])), "link-damaged");
        let other = if &link[at..=at] == "x" { "y" } else { "x" };
        let changed = recognise(&format!("{}{other}{}", &link[..at], &link[at + 1..]));
        assert!(changed.is_err() || changed == recognise(&link));
    }
    assert_eq!(refused(recognise(&link.replace("pack/", "song/"))), "link-unknown");
}

#[test]
fn a_link_unpacks_up_to_the_limit_and_no_further() {
    let mut padded = CLEAN.as_bytes().to_vec();
    padded.resize(PACK_BYTES, b' ');
    assert_eq!(recognise(&link_of("pack", &padded)), Ok(Incoming::Pack(pack(CLEAN))));
    padded.push(b' ');
    assert_eq!(refused(recognise(&link_of("pack", &padded))), "link-too-big");
}

#[test]
fn a_large_pack_gets_no_link() {
    let level = |number: u64| format!("{{title: {}, rows: ['>*']}}", number.pow(5));
    let large = pack_of(&(1..=1_000).map(level).collect::<Vec<_>>().join(","));
    assert_eq!(refused(pack_link(&large)), "link-too-long");
}

#[test]
fn an_address_is_found_among_words() {
    for text in [
        "example.org/packs/a.json",
        "Get it at https://example.org/packs/a.json. Thanks!",
        "(https://example.org/packs/a.json)\nand/or ask me",
        "Hi {name}, “https://example.org/packs/a.json”",
        "\u{200e}example.org/packs/a.json\u{200e}",
        "هنا \u{2066}https://example.org/\u{200b}packs/a.json.\u{2069} شكرًا",
        "> https://example.org/pa\r\n> cks/a.json\r\n> Bye",
        "<https://exam\n  ple.org/packs/a.js\non>",
        "[InternetShortcut]\r\nURL=https://example.org/packs/a.json\r\n",
    ] {
        let found = Incoming::Address(address("example.org/packs/a.json"));
        assert_eq!(recognise(text), Ok(found), "{text}");
    }
    let found = |text| Ok(Incoming::Address(address(text)));
    for (text, wanted) in [
        ("(https://example.org/a_(b)/c.json)", "example.org/a_(b)/c.json"),
        ("(see https://example.org/a_(b)).", "example.org/a_(b)"),
        ("https://example.org/a_(b)!", "example.org/a_(b)"),
    ] {
        assert_eq!(recognise(text), found(wanted), "{text}");
    }
    assert_eq!(recognise("https://example.org/a\nThanks"), found("example.org/a"));
    assert_eq!(recognise("https://example.org/my pack.json"), found("example.org/my%20pack.json"));
    assert_eq!(refused(recognise("See http://example.org/a")), "address-plain-http");
    for text in ["", "hello", "Good morning. How are you?", "spring.pawgram"] {
        assert_eq!(refused(recognise(text)), "nothing-to-open", "{text}");
    }
}

#[test]
fn a_pack_is_a_pack_whatever_it_mentions_or_is_pasted_in() {
    let text = CLEAN.replace("Ice melts!", "See https://example.org or pawgram://get/x");
    assert_eq!(recognise(&text), Ok(Incoming::Pack(pack(&text))));
    assert_eq!(refused(recognise(&text.replace("\"author\":", "\"author\""))), "file-syntax");
    for pasted in
        [format!("Here it is:\n{CLEAN}\nhttps://example.org"), format!("```json\n{CLEAN}```")]
    {
        assert_eq!(recognise(&pasted), Ok(Incoming::Pack(pack(CLEAN))));
    }
}

#[test]
fn a_file_is_known_by_its_content() {
    let utf16 = |text: &str| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let note = format!("For you: {}", pack_link(&pack(CLEAN)).unwrap());
    for file in [utf16(CLEAN), utf16(&note), note.into_bytes()] {
        assert_eq!(open(&file), Ok(Incoming::Pack(pack(CLEAN))));
    }
    assert!(matches!(open(b"{Packs: []}"), Ok(Incoming::Catalogue(_))));
    for (file, message) in [
        (&b""[..], "file-empty"),
        (b"<html><a href='https://example.org'>", "file-web-page"),
        (b"PK\x03\x04", "file-zip"),
        (b"{}", "pack-no-levels"),
        (b"Shopping: milk", "nothing-to-open"),
    ] {
        assert_eq!(refused(open(file)), message);
    }
}
