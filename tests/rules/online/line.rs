//! Codes, and a line's way through a connection.

use pocket_arcade::engine::keymap::Everywhere;
use pocket_arcade::engine::link::Link;
use pocket_arcade::engine::request::Dialog;
use pocket_arcade::markup;
use pocket_arcade::online::line::News;

use super::*;

fn run(relay: &mut Relay, lines: &mut [Line<u8>; 2], ticks: u32) {
    for _ in 0..ticks {
        relay.now += 1;
        (0..2).for_each(|seat| relay.serve(seat, &mut lines[seat]));
    }
}

fn met() -> (Relay, [Line<u8>; 2]) {
    let (mut relay, mut lines) = (Relay::new(3..=3, 0), lines());
    run(&mut relay, &mut lines, 60);
    (relay, lines)
}

#[test]
fn the_lobbys_buttons_are_real() {
    crate::screens::check_markup::<Ask, Dialog, Everywhere>(markup::online::lobby::MARKUP);
}

#[test]
fn a_code_is_read_however_it_was_typed_or_pasted() {
    let code = Code::parse("0123456789012345").unwrap();
    assert_eq!(code.to_string(), "0123-4567-8901-2345");
    for typed in [
        " 0123 4567 8901 2345\n",
        "0123–4567–8901–2345.",
        "https://a1.example:8080/#/card-duel/online?room=0123-4567-8901-2345&id=7",
    ] {
        assert_eq!(Code::parse(typed).as_ref(), Some(&code), "{typed}");
    }
    assert_eq!(
        ["0123-4567-8901-234", "0123-4567-8901-234x", "0123-4567-8901-23456"].map(Code::parse),
        [None, None, None]
    );
    let refusal = Code::in_link(&Link::parse("#/card-duel/online?room=0123").unwrap()).unwrap_err();
    assert!(refusal.to_string().contains("16 digits"), "{refusal}");
}

#[test]
fn two_lines_meet_speak_and_measure_their_delay() {
    let (mut relay, mut lines) = met();
    lines[0].say(7);
    run(&mut relay, &mut lines, 5);
    assert_eq!(lines[1].take_news(), [News::Met, News::Said(7)]);
    crate::assert_within(lines[0].snapshot(false, false)["delay"].as_u64().unwrap(), 100..=150);
}

#[test]
fn another_version_is_told_to_both() {
    let (mut relay, mut lines) = (Relay::new(0..=3, 0), lines::<u8>());
    lines[1].ours.version = "2".into();
    run(&mut relay, &mut lines, 30);
    assert_eq!(lines.map(|line| line.status()), [Status::Failed(Trouble::OtherVersion); 2]);
}

#[test]
fn a_broken_connection_is_tried_once_more_and_a_refusal_is_not() {
    let (mut relay, mut lines) = met();
    lines[0].hear(Heard::Closed(1006));
    run(&mut relay, &mut lines, 120);
    assert_eq!(lines[0].take_news(), [News::Met, News::Parted, News::Met]);

    lines[0].hear(Heard::Closed(1012));
    lines[0].advance(2.0);
    lines[0].hear(Heard::Closed(1006));
    assert!(lines[0].words().contains("restarting"));
    lines[1].hear(Heard::Closed(4409));
    lines[1].advance(60.0);
    assert!(lines[1].words().contains("two players"));
}

#[test]
fn a_relay_that_never_answers_is_given_up() {
    let [mut host, _] = lines::<u8>();
    host.advance(11.0);
    assert_eq!(host.status(), Status::Failed(Trouble::NoRelay));
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn any_bytes_are_a_packet_or_end_the_line_with_a_message(kind in 0..6_u8, rest in prop::collection::vec(any::<u8>(), 0..12)) {
        let (bytes, (_, [mut line, _])) = ([vec![kind], rest].concat(), met());
        line.hear(Heard::Bytes(bytes.clone()));
        let expected = match wire::read::<Packet<u8>>(&bytes) {
            None => Status::Failed(Trouble::Nonsense),
            Some(Packet::Hello { .. }) => Status::Failed(Trouble::OtherVersion),
            Some(_) => Status::Together,
        };
        prop_assert_eq!(line.status(), expected);
    }
}
