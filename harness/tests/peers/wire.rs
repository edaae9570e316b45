//! The messages' bytes, sound and unsound.

use samebits_harness::peers::{Error, MAX_MESSAGE_LEN, Monitor, Rejection};
use xxhash_rust::xxh3::xxh3_64;

use crate::network::{Dice, MATCH, exchange, pair, seeds};

fn sealed(body: &[u8]) -> Vec<u8> {
    [body, &xxh3_64(body).to_le_bytes()[..4]].concat()
}

/// Peers at tick 200, whose states differed at tick 150.
fn diverged() -> [Monitor<u64>; 2] {
    let mut peers = pair(0);
    for tick in 0..200 {
        peers[0].confirm(tick, tick, ()).unwrap();
        peers[1].confirm(tick, tick + u64::from(tick == 150), ()).unwrap();
    }
    peers
}

/// All that peer 1 sent in some version, in answer to peer 0, until both had settled.
fn stored(text: &str) -> Vec<Vec<u8>> {
    let byte = |pair: &[u8]| u8::from_str_radix(str::from_utf8(pair).unwrap(), 16).unwrap();
    text.lines().map(|line| line.as_bytes().chunks(2).map(byte).collect()).collect()
}

fn version_2() -> Vec<Vec<u8>> {
    stored(include_str!("../stored/v2/peer-messages.txt"))
}

#[test]
fn version_1_is_rejected_by_name_and_is_no_desync() {
    let [mut monitor, _] = diverged();
    for message in stored(include_str!("../stored/v1/peer-messages.txt")) {
        assert_eq!(monitor.receive(&message), Err(Rejection::OlderVersion(1)));
    }
    assert_eq!((monitor.desync(), monitor.agreed_tick(1)), (None, None));
}

#[test]
fn version_2_is_still_read_and_written() {
    let [mut alone, _] = diverged();
    version_2().iter().for_each(|message| alone.receive(message).unwrap());
    assert_eq!(alone.desync().unwrap().to_string(), "desync at tick 150: there is no majority");

    let [mut reader, mut writer] = diverged();
    for message in version_2() {
        assert_eq!(writer.message(), message);
        reader.receive(&message).unwrap();
        writer.receive(&reader.message()).unwrap();
    }
    assert_eq!(reader.desync(), alone.desync());
}

#[test]
fn a_message_is_what_the_documentation_says() {
    let mut monitor = Monitor::new(MATCH, 3, 300);
    monitor.confirm(300, 7_u64, ()).unwrap();
    let link = |a: u64, b: u64| xxh3_64(&[a.to_le_bytes(), b.to_le_bytes()].concat());
    // A `u64` is kind 10.
    let product = 10_u64.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let shape = product ^ product >> 29;
    let sum = link(300, link(link(xxh3_64(&7_u64.to_le_bytes()), shape), shape)).to_le_bytes();
    let tag = xxh3_64(&MATCH.to_le_bytes()).to_le_bytes();
    let body = [&[2][..], &tag[..4], &[3, 0xac, 0x02, 1], &sum, &[0, 0, 0]].concat();
    assert_eq!(monitor.message(), sealed(&body));
}

#[test]
fn each_rejection_has_its_reason_and_changes_nothing() {
    let [mut monitor, mut other] = diverged();
    let (sound, before) = (other.message(), monitor.message());
    let mut reject = |message: &[u8]| {
        let rejection = monitor.receive(message).unwrap_err();
        assert_eq!((monitor.message(), monitor.desync()), (before.clone(), None));
        rejection
    };
    for bit in 0..sound.len() * 8 {
        let mut flipped = sound.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(reject(&flipped), Rejection::Damaged);
        assert_eq!(reject(&sound[..bit / 8]), Rejection::Damaged);
    }
    assert_eq!(reject(&[&sound[..], &[0]].concat()), Rejection::Damaged);
    assert_eq!(reject(&before), Rejection::OwnMessage);
    assert_eq!(reject(&Monitor::<u8>::new(MATCH + 1, 1, 0).message()), Rejection::OtherMatch);
    assert_eq!(reject(&Monitor::<u8>::new(MATCH, 9, 0).message()), Rejection::UnknownPeer(9));
    assert_eq!(
        reject(&sealed(&[3; 400])).to_string(),
        "the message has format version 3, and this release reads version 2; update samebits"
    );

    assert_eq!(reject(&sealed(&[0])), Rejection::Malformed("there is no version 0"));
    assert_eq!(reject(&sealed(&[])), Rejection::Damaged);

    // What follows the sum: the wanted ticks, the runs and the finding.
    let head = &sound[..sound.len() - 7];
    let run = |from: &[u8], step| [&[0, 1], from, &[step, 1], &[0; 9]].concat();
    let tails = [
        (vec![0, 0], "a field is missing or out of range"),
        (vec![2, 0, 0], "a field is missing or out of range"),
        ([&[0][..], &[0xff; 9], &[1]].concat(), "a field is missing or out of range"),
        (vec![0, 0, 0, 0], "bytes follow the last field"),
        (vec![0; 300], "it is longer than 256 bytes"),
        ([&[1, 1][..], &[0xff; 9], &[1, 0, 0]].concat(), "a tick is 2^56 or more"),
        (vec![0, 3, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0], "it has more than two runs"),
        (vec![0, 1, 0, 1, 0, 0], "a run must have 1 to 16 sums"),
        (run(&[5], 0), "a run must advance through the confirmed ticks"),
        (run(&[0xc9, 1], 1), "a run must advance through the confirmed ticks"),
    ];
    for (tail, rule) in tails {
        assert_eq!(reject(&sealed(&[head, &tail].concat())), Rejection::Malformed(rule));
    }
    monitor.receive(&sound).unwrap();
    assert!(monitor.desync().is_some());
}

#[test]
fn no_mutation_with_a_right_checksum_makes_a_monitor_panic() {
    let (samples, mut taken) = (version_2(), 0);
    for seed in seeds(150) {
        let (mut dice, [mut monitor, _]) = (Dice(seed), diverged());
        for _ in 0..60 {
            let mut body = samples[dice.below(samples.len() as u64) as usize].clone();
            body.truncate(body.len() - 4);
            for _ in 0..=dice.below(3) {
                let at = dice.below(body.len() as u64) as usize;
                match dice.below(5) {
                    0 => drop(body.remove(at)),
                    1 => drop(body.splice(at..at, vec![0xff; dice.below(10) as usize])),
                    _ => body[at] = dice.below(256) as u8,
                }
            }
            let before = (format!("{monitor:?}"), monitor.desync());
            match monitor.receive(&sealed(&body)) {
                Ok(()) => taken += 1,
                Err(_) => assert_eq!((format!("{monitor:?}"), monitor.desync()), before),
            }
            monitor.confirm(monitor.next_tick(), 0, ()).unwrap();
            let reply = monitor.message();
            assert!(reply.len() <= MAX_MESSAGE_LEN);
            assert_eq!(monitor.receive(&reply), Err(Rejection::OwnMessage));
        }
        if seed % 10 == 0 && monitor.desync().is_some() {
            monitor.write_report(std::io::sink()).unwrap();
        }
    }
    assert!(taken > 1000, "only {taken} mutations got past the parser");
}

#[test]
fn a_tick_that_is_refused_changes_nothing() {
    let mut peers = pair(5);
    let poisoned = std::cell::RefCell::new(1);
    let (fine, _borrow) = (std::cell::RefCell::new(1), poisoned.borrow_mut());
    let error = peers[0].confirm(6, &fine, ()).unwrap_err();
    assert!(error.to_string().starts_with("tick 6 was confirmed, but tick 5 is next"));
    assert!(matches!(peers[0].confirm(5, &poisoned, ()), Err(Error::Unserializable(_))));
    peers.iter_mut().for_each(|monitor| monitor.confirm(5, &fine, ()).unwrap());
    assert!(matches!(peers[0].confirm(5, &fine, ()), Err(Error::TickOrder { expected: 6, .. })));
    exchange(&mut peers, 1);
    assert_eq!(peers[0].agreed_tick(1), Some(5));

    let [mut last, _] = pair(u64::MAX);
    assert!(matches!(last.confirm(u64::MAX, 0, ()), Err(Error::TickTooLarge(_))));
}
