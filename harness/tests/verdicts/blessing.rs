//! What is blessed, and what is refused.

use std::collections::HashSet;
use std::path::Path;

use samebits_harness::__private::{Blessed, bless, read_vector};
use samebits_harness::{Backend, Diagnosis, Simulation, Suite, Ticks, Tier};
use serde::{Deserialize, Serialize};

/// A suite called `game`, of a struct with these fields and this step.
macro_rules! game {
    ($($field:ident: $type:ty = $start:expr),*; |$game:ident| $step:expr) => {{
        #[derive(Clone, Serialize, Deserialize)]
        struct Game { $($field: $type),* }
        impl Simulation for Game {
            type Input = ();

            fn step(&mut self, (): &()) {
                let $game = self;
                $step;
            }
        }
        let suite = Suite::new("game", "", Ticks::new(100, 200, 300));
        suite.on(Backend::Hardware, || Game { $($field: $start),* })
    }};
}

pub fn blessed(suite: &Suite, folder: &Path) -> Result<Blessed, String> {
    bless(suite, folder, false, &mut |_, _| {})
}

#[track_caller]
fn refusal(suite: &Suite) -> String {
    let folder = tempfile::tempdir().unwrap();
    let refusal = blessed(suite, folder.path()).unwrap_err();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    refusal
}

#[test]
fn a_vector_that_proves_nothing_is_refused() {
    assert!(refusal(&game!(; |game| _ = game)).contains("has no serialised field"));
    assert!(refusal(&game!(x: f32 = 1.0; |game| game.x *= 1.0)).contains("never changes"));
    for suite in [
        game!(x: f32 = 0.0; |game| game.x /= 0.0),
        game!(tick: u32 = 0, x: f64 = f64::NAN; |game| game.tick += 1),
        game!(tick: u32 = 0, dt: f32 = 0.5, x: f32 = 0.0; |game| (game.tick += 1, game.x /= 0.0)),
        game!(x: f32 = 0.0, map: Vec<f32> = vec![1.0; 9_000]; |game| game.x /= 0.0),
    ] {
        assert!(refusal(&suite).contains("x is NaN from tick 1"));
    }
    for suite in [
        game!(x: f32 = 0.0, y: f32 = 0.0; |game| (game.x /= 0.0, game.y += 0.1)),
        game!(tick: u32 = 0, dt: f32 = 0.5, unset: f32 = f32::NAN; |game| game.tick += 1),
    ] {
        assert_eq!(blessed(&suite, tempfile::tempdir().unwrap().path()), Ok(Blessed::Created));
    }
}

#[test]
fn a_vector_that_could_not_be_read_again_is_refused() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Length(usize);
    impl Simulation for Length {
        type Input = String;

        fn step(&mut self, text: &String) {
            self.0 += text.len();
        }
    }
    let suite = Suite::new("long", "", Ticks::new(1, 1, 1));
    let suite = suite.on_scripted(Backend::Hardware, || Length(0), |_| "x".repeat(32 << 20));
    assert!(refusal(&suite).contains("65 MiB, and the limit is 64 MiB"));
}

#[test]
fn a_late_dependence_on_map_order_is_refused_with_its_place() {
    let suite = game!(tick: u32 = 0, last: u32 = 0; |game| {
        game.tick += 1;
        if game.tick > 150 {
            game.last = (0..1000).collect::<HashSet<u32>>().into_iter().next().unwrap();
        }
    });
    let refusal = refusal(&suite);
    assert!(refusal.contains("first difference at tick 151, last"), "{refusal}");
}

#[test]
fn a_renaming_is_called_one_and_needs_no_force() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert_eq!(
        blessed(&game!(speed: f32 = 0.0; |it| it.speed += 0.1), folder),
        Ok(Blessed::Created)
    );
    let vector = read_vector(&folder.join("game.vector"), Tier::Long).unwrap().unwrap();
    let mut first_version = vector.clone();
    first_version.checkpoints.iter_mut().for_each(|checkpoint| checkpoint.shapes = None);

    let renamed = game!(velocity: f32 = 0.0; |it| it.velocity += 0.1);
    for vector in [vector, first_version] {
        let outcome = renamed.verify(Backend::Hardware, Tier::Standard, &vector, &mut |_, _| {});
        let outcome = outcome.unwrap();
        assert_eq!(outcome.diagnosis, Some(Diagnosis::Renamed));
        let text = "only names changed: every value is the same\n  speed is now velocity";
        assert_eq!(outcome.divergence.unwrap().to_string(), text);
    }
    let faster = blessed(&game!(pace: f32 = 0.0; |it| it.pace += 0.2), folder);
    assert!(matches!(faster, Ok(Blessed::Differs(_))));
    assert_eq!(blessed(&renamed, folder), Ok(Blessed::Renamed));
    assert_eq!(blessed(&renamed, folder), Ok(Blessed::Unchanged));
}
