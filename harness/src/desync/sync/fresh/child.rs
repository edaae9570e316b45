//! The fresh process's side.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs, process};

use super::{ANSWER, Answer, Call, REQUEST, Request, Statuses, VARIABLE};
use crate::desync::sync::baseline::Baseline;
use crate::desync::sync::game::Game;
use crate::desync::sync::trial::Trial;
use crate::desync::sync::{Bug, Check, Status, replay};
use crate::golden::Observable;

/// In a fresh process, answers the parent and exits if this is its call, and gives any other call
/// its results. In an ordinary process, gives `None`.
pub fn serve<S: Observable>(call: &Call, game: &Game<S>) -> Option<Statuses> {
    static ASKED: OnceLock<Option<Request>> = OnceLock::new();
    let directory = PathBuf::from(env::var_os(VARIABLE)?);
    let read = || postcard::from_bytes(&fs::read(directory.join(REQUEST)).ok()?).ok();
    let request = ASKED.get_or_init(read).as_ref();
    let Some(request) = request.filter(|request| request.thread == call.thread) else {
        let reason = format!("{VARIABLE} is set, so this process serves another sync test");
        return Some(Check::ALL.iter().map(|&c| (c, Status::NotRun(reason.clone()))).collect());
    };
    if let Some(statuses) = request.earlier.get(call.ordinal) {
        return Some(statuses.clone());
    }
    let answer = if request.identity == call.identity {
        play(game, &directory, request.watched)
    } else {
        let reason = format!(
            "the fresh process came to another test; its settings must not be random\n\
             here:  {}\nthere: {}",
            request.identity, call.identity
        );
        (Err(Status::NotRun(reason)), None)
    };
    let bytes = postcard::to_allocvec(&answer).expect("a status is plain data");
    if let Err(error) = fs::write(directory.join(ANSWER), bytes) {
        eprintln!("cannot write the answer in {}: {error}", directory.display());
    }
    process::exit(0)
}

fn play<S: Observable>(game: &Game<S>, directory: &Path, watched: Option<u64>) -> Answer {
    let mut baseline = match Baseline::open(directory) {
        Ok(baseline) => baseline,
        Err(reason) => return (Err(Status::NotRun(reason)), None),
    };
    let mut trial = Trial::new(game, &mut baseline);
    trial.situation = "in a fresh process".into();
    trial.watch.tick = watched;
    let tried = trial.run(|trial| replay::plainly(trial, Bug::ProcessState));
    (tried, trial.watch.wrong.map(|(hash, marks)| (hash, marks.into_bytes())))
}
