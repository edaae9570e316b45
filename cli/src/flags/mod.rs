//! `samebits flags`.

use crate::exit::{Error, Exit};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Result<Exit, Error> {
    Err(Error::could_not_run("flags is not built yet"))
}
