//! Many fields, summed up by subtree.

use samebits_harness::__private::{Spelled, scene_divergence};
use samebits_harness::Value;
use samebits_harness::diff::{Difference, Options, compare};
use samebits_harness::trace::Frame;

/// Each pattern's `#` takes so many numbers, and all those fields differ.
fn differing(patterns: &[(&str, usize)]) -> Option<Difference> {
    let paths = patterns.iter().flat_map(|&(pattern, count)| {
        (0..count).map(move |number| pattern.replace('#', &number.to_string()))
    });
    let frame = |bits| Frame::from_fields(0, paths.clone().map(|path| (path, Value::F32(bits))));
    compare(&frame(1), &frame(2), &Options::default())
}

fn spelled(patterns: &[(&str, usize)]) -> Spelled {
    (&scene_divergence(None, 0, Some((0, differing(patterns))), Vec::new())).into()
}

fn also(patterns: &[(&str, usize)]) -> String {
    spelled(patterns).lines()[3].replace("also:  ", "")
}

#[test]
fn a_few_subtrees_stand_for_many_fields() {
    let mut game = vec![("bodies[#].pos.x", 60), ("bodies[#].pos.y", 60)];
    game.extend([("narrow_phase.pair#.impulse", 140), ("score", 1)]);
    assert_eq!(also(&game), "by subtree, narrow_phase: 140, bodies[*].pos: 120, score: 1");
    let text = differing(&game).unwrap().to_string();
    assert!(text.contains("261 fields in all, by subtree\n    narrow_phase: 140\n"), "{text}");

    let one = [("world.ships[7].trail[#][0]", 9), ("world.ships[7].fuel[\"t#\"]", 2)];
    let words = "by subtree, world.ships[7].trail[*][0]: 9, world.ships[7].fuel: 2";
    assert_eq!(also(&one), words);
    assert_eq!(also(&[("[#]", 9)]), "by subtree, [*]: 9");
}

#[test]
fn names_stay_where_they_say_more() {
    assert_eq!(also(&[("a[#].x", 4)]), "a[1].x, a[2].x, a[3].x");
    assert_eq!(also(&[("f#", 9)]), "f1, f2, f3, ...");
    assert!(!differing(&[("a[#].x", 8)]).unwrap().to_string().contains("subtree"));
    let older = Spelled { subtrees: Vec::new(), ..spelled(&[("a[#].x", 9)]) };
    assert_eq!(older.lines()[3], "also:  a[1].x, a[2].x, a[3].x, ...");
}

#[test]
fn every_field_is_counted_once() {
    let deep = format!("deep{}[#]", ".a".repeat(50));
    let patterns = [("ids.e#.x", 3000), (&deep, 40), ("a", 1), ("a.b#", 5), ("top#", 2000)];
    let Spelled { subtrees, field_count, .. } = spelled(&patterns);
    assert_eq!(subtrees.iter().map(|it| it.fields).sum::<usize>(), field_count);
    assert_eq!((subtrees[0].path.as_deref(), subtrees[0].fields), (Some("ids"), 3000));
    assert_eq!((subtrees.len(), &subtrees[5].path), (6, &None));
}
