//! Runs the game in a new process.
//!
//! A closure cannot be sent there, so the program is started again and finds its own way to the
//! same call. Parent and child talk through files beside the plain run: no pipe can fill up.

mod call;
mod child;
mod parent;

use serde::{Deserialize, Serialize};

pub use call::Call;
pub use child::serve;
pub use parent::check;

use super::trial::Tried;
use super::{Check, Status};

/// Names the scratch directory. A process that has it never starts another.
const VARIABLE: &str = "SAMEBITS_SYNC_CHILD";
const REQUEST: &str = "request";
const ANSWER: &str = "answer";

type Statuses = Vec<(Check, Status)>;

#[derive(Serialize, Deserialize)]
struct Request {
    thread: Option<String>,
    identity: String,
    /// The results of that thread's earlier sync tests. The child hands them out again, so that it
    /// takes the parent's path without having played.
    earlier: Vec<Statuses>,
    /// The tick whose marks are wanted.
    watched: Option<u64>,
}

/// How the run went, and the hash and the marks of the watched tick if that was wrong.
type Answer = (Tried, Option<(u64, Vec<u8>)>);
