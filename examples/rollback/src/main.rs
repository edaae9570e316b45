//! `rollback [CRATES [FRAME_OF_A_BUG]]`

use std::env;
use std::error::Error;

use rollback::{Outcome, Settings};

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Result<Vec<u32>, _> = env::args().skip(1).map(|word| word.parse()).collect();
    let (crates, bug) = match numbers.as_deref() {
        Ok([]) => (100, None),
        Ok(&[crates]) => (crates, None),
        Ok(&[crates, frame]) => (crates, Some(frame.into())),
        _ => return Err("usage: rollback [CRATES [FRAME_OF_A_BUG]]".into()),
    };
    let settings = Settings { crates, frames: 1200, bug, folder: ".".as_ref() };
    for (peer, Outcome { rollbacks, agreed, desync, .. }) in (0..).zip(rollback::play(&settings)?) {
        let verdict = match (desync, agreed) {
            (Some(desync), _) if desync.settled => format!("{desync}; see peer-{peer}.trace"),
            (Some(desync), _) => desync.to_string(),
            (None, Some(frame)) => format!("in step up to frame {frame}"),
            (None, None) => "the other peer was never heard".into(),
        };
        println!("peer {peer}, after {rollbacks} rollbacks: {verdict}");
    }
    Ok(())
}
