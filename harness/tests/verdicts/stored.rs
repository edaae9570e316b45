//! A vector and a trace of each version still hold. The files are never written again.

use samebits_harness::__private::{Blessed, read_vector};
use samebits_harness::diff::Options;
use samebits_harness::selftest::SelfTest;
use samebits_harness::trace::Reader;
use samebits_harness::{Backend, Tier};

use crate::blessing::blessed;
use crate::depot::{Depot, suite};
use crate::parts::{failure, farm};

#[test]
fn each_version_verifies_and_replays() {
    for version in ["v1", "v2"] {
        let path = |extension| format!("tests/stored/{version}/depot.{extension}");
        let vector = read_vector(path("vector").as_ref(), Tier::Long).unwrap().unwrap();
        let outcome = suite().verify(Backend::Hardware, Tier::Long, &vector, &mut |_, _| {});
        assert_eq!(outcome.unwrap().divergence, None, "{version}");

        let replay = Reader::open(path("trace")).unwrap().replay::<Depot>(0, &Options::default());
        let replay = replay.unwrap();
        assert_eq!((replay.compared, replay.difference), (12, None), "{version}");
    }
    let test =
        SelfTest::new().simulation(Depot::default, include_str!("../stored/v2/depot.vector"));
    assert!(test.start().wait().passed());
}

#[test]
fn blessing_brings_version_1_up_to_date_without_force() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("depot.vector");
    std::fs::copy("tests/stored/v1/depot.vector", &file).unwrap();
    assert_eq!(blessed(&suite(), folder.path()), Ok(Blessed::Extended));
    let with_parts = include_str!("../stored/v2/depot-parts.vector");
    assert_eq!(std::fs::read_to_string(file).unwrap(), with_parts);
}

#[test]
fn an_excerpt_still_names_its_part() {
    let vector =
        read_vector("tests/stored/v2/excerpt.vector".as_ref(), Tier::Long).unwrap().unwrap();
    assert_eq!(failure(&farm(9_000, 0), &vector), None);
    assert!(failure(&farm(9_000, 150), &vector).unwrap().contains("in crops\n"));
}
