//! `cargo xtask softfloat`: both backends' exact operations against Berkeley SoftFloat.

mod cases;
mod operations;

use anyhow::{Result, bail};
use rayon::prelude::*;

use crate::peers::SoftfloatOptions;
use cases::{Cases, Shape};
use operations::Operation;

/// Cases for each seed, so that the thread count changes none of them.
const BLOCK: u64 = 1 << 16;

/// What a run has seen. The counts of rare results show that the cases reach them.
#[derive(Clone, Copy, Default)]
struct Tally {
    wrong: u64,
    subnormal: u64,
    infinite: u64,
    first_wrong: Option<([u64; 3], [u64; 3])>,
}

impl Tally {
    fn and(self, later: Self) -> Self {
        Self {
            wrong: self.wrong + later.wrong,
            subnormal: self.subnormal + later.subnormal,
            infinite: self.infinite + later.infinite,
            first_wrong: self.first_wrong.or(later.first_wrong),
        }
    }

    /// `results` are SoftFloat's, the soft backend's and the hardware backend's.
    #[inline(always)]
    fn record(&mut self, result_width: Option<u32>, arguments: [u64; 3], results: [u64; 3]) {
        if results != [results[0]; 3] {
            self.wrong += 1;
            self.first_wrong.get_or_insert((arguments, results));
        }
        if let Some(width) = result_width {
            let (fraction_bits, infinity) =
                if width == 32 { (23, 0xff << 23) } else { (52, 0x7ff << 52) };
            let magnitude = results[0] & (u64::MAX >> (65 - width));
            self.subnormal += u64::from((1..1 << fraction_bits).contains(&magnitude));
            self.infinite += u64::from(magnitude == infinity);
        }
    }
}

pub fn run(options: &SoftfloatOptions) -> Result<bool> {
    let mut operations = operations::all();
    operations.retain(|operation| !options.exhaustive || operation.takes_one_single());
    if let Some(name) =
        options.names.iter().find(|name| operations.iter().all(|row| row.name != *name))
    {
        let known: Vec<_> = operations.iter().map(|row| row.name).collect();
        bail!("`{name}` is not one of: {}", known.join(" "));
    }
    operations.retain(|row| {
        options.names.is_empty() || options.names.iter().any(|name| name == row.name)
    });

    let count = if options.exhaustive { 1 << 32 } else { options.cases };
    println!(
        "{:14} {:>11} {:>10} {:>10} {:>6}",
        "operation", "cases", "subnormal", "infinite", "wrong"
    );
    let mut passed = true;
    // Operations of one shape share their cases, which cost more to draw than to check.
    for group in operations.chunk_by(|a, b| (a.width, a.shape) == (b.width, b.shape)) {
        for (operation, tally) in group.iter().zip(check(group, count, options.exhaustive)) {
            let Tally { wrong, subnormal, infinite, first_wrong } = tally;
            println!("{:14} {count:11} {subnormal:10} {infinite:10} {wrong:6}", operation.name);
            if let Some((arguments, [expected, soft, hardware])) = first_wrong {
                println!(
                    "  {arguments:x?}: SoftFloat {expected:x}, soft {soft:x}, hardware {hardware:x}"
                );
                passed = false;
            }
        }
    }
    Ok(passed)
}

fn check(group: &[Operation], count: u64, exhaustive: bool) -> Vec<Tally> {
    let (width, shape): (u32, Shape) = (group[0].width, group[0].shape);
    let tally_block = |block: u64| {
        let (mut cases, indices) =
            (Cases::new(width, block), block * BLOCK..count.min((block + 1) * BLOCK));
        let drawn: Vec<_> = indices
            .map(|index| if exhaustive { [index, 0, 0] } else { cases.draw(shape) })
            .collect();
        group.iter().map(|operation| (operation.check)(&drawn)).collect()
    };
    (0..count.div_ceil(BLOCK)).into_par_iter().map(tally_block).reduce(
        || vec![Tally::default(); group.len()],
        |earlier, later| earlier.into_iter().zip(later).map(|(a, b)| a.and(b)).collect(),
    )
}

#[test]
fn either_backend_can_fail_the_check() {
    for (results, wrong) in [([1, 1, 1], 0), ([1, 2, 1], 1), ([1, 1, 2], 1), ([2, 1, 1], 1)] {
        let mut tally = Tally::default();
        tally.record(Some(32), [0; 3], results);
        assert_eq!((tally.wrong, tally.first_wrong.is_some()), (wrong, wrong > 0));
    }
}
