//! One trace against another.

use insta::assert_snapshot;
use samebits_harness::trace::Recorder;
use serde_json::json;

use crate::Folder;
use crate::game::{Point, World, one_ulp, play, sound, trace};

fn against(meddle: impl Fn(&mut World)) -> Folder {
    let folder = Folder::new();
    folder.write("a", trace(&play(0..100, sound), &[]));
    folder.write("b", trace(&play(0..100, meddle), &[]));
    folder
}

fn at(tick: u64, meddle: fn(&mut World)) -> Folder {
    against(|world| {
        if world.tick == tick {
            meddle(world);
        }
    })
}

#[test]
fn one_ulp_is_found_and_followed() {
    let folder = against(one_ulp);
    assert_snapshot!(folder.session(&["diff a a", "diff a b", "diff a b --to 22 --format json"]));
    let report = folder.diff("a b");
    let wrong = play(20..21, one_ulp)[0].ships[3].pos.x;
    let bits = format!("{:#010x} {:#010x}", wrong.to_bits() - 1, wrong.to_bits());
    assert_eq!(folder.first("a b"), format!("fields 20 ships[3].pos.x {bits}"));
    let last = report["divergence"]["growth"].as_array().unwrap().last().unwrap();
    assert!(last["tick"] == 99 && last["ulps"].as_u64() > Some(100_000), "{last}");
}

#[test]
fn entities_come_and_go() {
    let sunk = at(30, |world| _ = world.ships.remove(1));
    assert_eq!(sunk.first("a b"), "fields 30 ships[1] (5 fields) null");
    assert_eq!(sunk.first("b a"), "fields 30 ships[1] null (5 fields)");
    assert_eq!(sunk.diff("b a")["divergence"]["added"][0]["fields"][2]["field"], "ships[1].hull");
    let aimed = at(5, |world| world.ships[0].target = Some(Point { x: 1.0, y: 2.0 }));
    assert_eq!(aimed.first("a b"), "fields 5 ships[0].target None (2 fields)");
    assert_eq!(at(5, |world| world.mines.clear()).first("a b"), "fields 5 mines[7] 'x' null");
    let empty = at(5, |world| world.ships.clear());
    assert_eq!(empty.first("a b --ignore ships[*]"), "");
    assert_snapshot!(empty.session(&["diff a b --to 5 --limit 2"]));
}

#[test]
fn bits_decide() {
    assert_eq!(at(1, |world| _ = world.scores.insert("team 2", -f32::NAN)).first("a b"), "");
    let zero = at(1, |world| _ = world.scores.insert("Zoë", 0.0)).first("a b");
    assert_eq!(zero, r#"fields 1 scores["Zo\u{eb}"] 0x80000000 0x00000000"#);
    let seed = at(1, |world| world.seed += 1).first("a b");
    assert_eq!(seed, "fields 1 seed 18446744073709551614 18446744073709551615");
}

#[test]
fn order_alone_suggests_the_set_adapter() {
    let folder = against(|world| world.visible.rotate_left(usize::from(world.tick < 4)));
    assert_eq!(folder.first("a b"), "order 0 visible null null");
    let divergence = &folder.diff("a b")["divergence"];
    assert!(divergence["fixes"][0].as_str().unwrap().contains("samebits::hash::set"));
    assert_eq!(divergence["healed_tick"], 3);
    assert_snapshot!(folder.session(&["diff a b"]));

    let worse = at(9, |world| world.visible = vec![16, 15, 8, 5]);
    assert!(!worse.run("diff a b").1.contains("hash::set"));

    #[derive(serde::Serialize)]
    struct Mended(#[serde(with = "samebits::hash::set")] Vec<u32>);
    for (name, visible) in [("a", vec![4, 8, 15]), ("b", vec![15, 4, 8])] {
        let mut recorder = Recorder::new(Vec::new()).unwrap();
        recorder.record(0, &Mended(visible)).unwrap();
        folder.write(name, recorder.finish().unwrap());
    }
    assert_eq!(folder.first("a b"), "");
}

#[test]
fn paths_and_ticks_can_be_left_out() {
    let folder = against(one_ulp);
    assert!(folder.first("a b --ignore ships[3]").starts_with("fields 2"));
    assert!(folder.first("a b --ignore ships[3]").contains(" ships[4].pos.y "));
    assert_eq!(folder.first("a b --ignore *.x --ignore ships[*].pos.y"), "");
    assert_eq!(folder.first("a b --to 19"), "");
    let late = folder.diff("a b --from 50");
    assert_eq!(json!([late["divergence"]["tick"], late["compared_ticks"]]), json!([50, 50]));
}

#[test]
fn a_missing_tick_is_no_pass() {
    let (folder, mut states) = (against(one_ulp), play(0..100, sound));
    folder.write("short", trace(&states[..60], &[])).write("late", trace(&states[70..], &[]));
    states.drain(40..43);
    folder.write("gaps", trace(&states, &[])).write("none", trace(&[], &[]));
    for (file, first) in
        [("short", "ends-early 60"), ("late", "starts-late 0"), ("gaps", "skips-ticks 40")]
    {
        assert_eq!(folder.first(&format!("a {file}")), format!("{first} null null null"));
        assert_eq!(folder.diff(&format!("{file} a"))["divergence"]["lacking"], "expected");
        assert_eq!(folder.first(&format!("a {file} --common")), "");
    }
    assert!(folder.first("b short").starts_with("fields 20"));
    let lines = [
        "diff a short",
        "diff late gaps",
        "diff gaps a --common",
        "diff short late --common",
        "diff none none",
    ];
    assert_snapshot!(folder.session(&lines));
}

#[test]
fn a_crashed_recording_opens_and_a_damaged_one_is_refused() {
    let (folder, mut bytes) = (Folder::new(), Vec::new());
    let states = play(0..100, sound);
    let mut recorder = Recorder::new(&mut bytes).unwrap();
    for world in &states {
        recorder.record(world.tick, world).unwrap();
        if world.tick == 49 {
            recorder.flush().unwrap();
        }
    }
    recorder.finish().unwrap();
    let place = bytes.len() * 3 / 4;
    folder.write("a", &bytes).write("crashed", &bytes[..place]);
    let report = folder.diff("a crashed");
    assert_eq!(report["divergence"]["kind"], "ends-early");
    assert_eq!(
        json!([report["expected"]["cut_off"], report["actual"]["cut_off"]]),
        json!([false, true])
    );
    assert!(folder.run("diff a crashed").1.contains("crashed is cut off"));
    folder.write("at-once", &bytes[..40]);
    assert_eq!(folder.first("a at-once"), "ends-early 0 null null null");
    assert_eq!(folder.run("diff a at-once --common").0, 2);

    let mut damaged = bytes.clone();
    damaged[place] ^= 1;
    folder.write("damaged", damaged);
    for line in ["diff a damaged", "show damaged"] {
        let (code, text) = folder.run(line);
        assert!(code == 2 && text.starts_with("error: damaged: the trace is damaged"), "{text}");
        assert!(text.contains("`--to 49` stops there"), "{text}");
    }
    assert_eq!(folder.first("a damaged --to 49"), "");
}
