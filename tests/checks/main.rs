//! The checks that need other tools, on x86_64 Linux. docs/internals/checks.md says how to run
//! them.

mod audit;
mod blame;
mod c;
mod cargo;
mod controls;
mod dist;
mod dotnet;
mod dumps;
mod features;
mod flags;
mod game;
mod install;
mod js;
mod linked;
mod r#override;
mod programs;
mod rapier;
mod rollback;
mod samples;
mod scripts;
mod shell;
mod targets;
mod text;
mod traces;
mod vectorised;

use libtest_mimic::{Arguments, Trial};
use shell::Shell;

#[derive(Default)]
struct Tests {
    topic: &'static str,
    trials: Vec<Trial>,
}

impl Tests {
    /// The test gets a scratch folder that holds a copy of its topic's fixtures.
    fn add(&mut self, name: &str, test: impl FnOnce(&mut Shell) + Send + 'static) {
        let topic = self.topic;
        self.trials.push(Trial::test(format!("{topic}::{name}"), move || {
            test(&mut Shell::new(topic));
            Ok(())
        }));
    }

    /// Too slow for every change, so it is listed as ignored. `.ci/release` runs these.
    fn slow(&mut self, name: &str, test: impl FnOnce(&mut Shell) + Send + 'static) {
        self.add(name, test);
        let last = self.trials.pop().map(|trial| trial.with_ignored_flag(true));
        self.trials.extend(last);
    }
}

fn main() {
    let mut tests = Tests::default();
    // The longest first, so that no core is idle at the end.
    for (topic, add) in [
        ("install", install::add as fn(&mut Tests)),
        ("programs", programs::add),
        ("blame", blame::add),
        ("flags", flags::add),
        ("controls", controls::add),
        ("c", c::add),
        ("dotnet", dotnet::add),
        ("js", js::add),
        ("override", r#override::add),
        ("linked", linked::add),
        ("game", game::add),
        ("audit", audit::add),
        ("traces", traces::add),
        ("dist", dist::add),
        ("dumps", dumps::add),
        ("rapier", rapier::add),
        ("rollback", rollback::add),
        ("features", features::add),
        ("vectorised", vectorised::add),
        ("samples", samples::add),
        ("scripts", scripts::add),
    ] {
        tests.topic = topic;
        add(&mut tests);
    }
    libtest_mimic::run(&Arguments::from_args(), tests.trials).exit();
}
