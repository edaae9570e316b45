//! What the functions that `--only` names can lead to.

use super::demangle::demangle;
use super::program::{Id, Program};

/// They call through pointers only to print, to allocate or to unwind.
const RUNTIME: [&str; 10] = [
    "core::panicking::",
    "std::panicking::",
    "core::fmt::",
    "alloc::fmt::",
    "std::io::",
    "alloc::alloc::",
    "std::alloc::",
    "std::sys::",
    "__",
    "_Unwind_",
];
pub const ENTRY_POINTS: [&str; 5] = ["main", "wmain", "WinMain", "wWinMain", "_start"];

/// How a function may be reached.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Not,
    Directly,
    ByPointer,
}

/// A call through a pointer may lead to any function whose address is taken, but for those that
/// the system starts.
pub fn from(program: &Program, roots: &[Id]) -> Vec<Reach> {
    let functions = &program.functions;
    let name = |id: Id| functions[id].name.as_deref().map(demangle).unwrap_or_default();
    let is_runtime = |id: Id| {
        functions[id].role.is_library() || RUNTIME.iter().any(|it| name(id).starts_with(it))
    };
    let is_entry = |id: Id| {
        let name = name(id);
        let is_rusts = name.split_once("::").is_some_and(|(_, rest)| rest == "main");
        functions[id].runs_at_load || is_rusts || ENTRY_POINTS.contains(&&*name)
    };
    let own = program.reach(roots.iter().copied(), |id| !is_runtime(id));
    let calls_pointer = functions.iter().zip(own).any(|(it, is_own)| is_own && it.calls_pointer);
    let callbacks = (0..functions.len())
        .filter(|&id| calls_pointer && functions[id].is_callback && !is_entry(id));
    let direct = program.reach(roots.iter().copied(), |_| true);
    let by_pointer = program.reach(callbacks, |id| !is_entry(id));
    let reach = |found| match found {
        (true, _) => Reach::Directly,
        (false, true) => Reach::ByPointer,
        (false, false) => Reach::Not,
    };
    direct.into_iter().zip(by_pointer).map(reach).collect()
}
