//! Reads a state as `samebits_suite.h` encodes it. `docs/reference/formats.md` specifies that.

use crate::desync::trace::builder::{FrameBuilder, Leaf};
use crate::desync::trace::limits;
use crate::state::Frame;
use crate::state::flatten::tape::MAX_DEPTH;

const MISFIT: &str = "the state's values do not fit its names";

/// Adds the fields to `frame`. It must leave each group that it enters.
pub fn add_encoded(frame: &mut FrameBuilder, names: &[u8], values: &[u8]) -> Result<(), String> {
    let (mut rest, mut values, mut depth) = (names, Values(values), 0);
    while let [kind, after @ ..] = rest {
        let end =
            after.iter().position(|&byte| byte == 0).ok_or("the state's names are damaged")?;
        let name = &after[..end];
        rest = &after[end + 1..];
        match kind {
            b'f' => frame.add(name, single(values.take()?)),
            b'd' => frame.add(name, double(values.take()?)),
            b'i' => frame.add(name, Leaf::Signed(i64::from_le_bytes(values.take()?))),
            b'u' => frame.add(name, Leaf::Unsigned(u64::from_le_bytes(values.take()?))),
            b'b' => frame.add(name, Leaf::Bool(values.take()? != [0])),
            b'x' => frame.add(name, Leaf::Bytes(values.list::<1>()?.as_flattened())),
            b't' => {
                let bytes = values.list::<1>()?.as_flattened();
                frame.add(name, str::from_utf8(bytes).map_or(Leaf::Bytes(bytes), Leaf::Text));
            }
            b'F' => add_list(frame, name, values.list()?, single),
            b'D' => add_list(frame, name, values.list()?, double),
            b'{' | b'#' if depth == MAX_DEPTH => {
                return Err(format!("the state's groups nest more than {MAX_DEPTH} deep"));
            }
            b'{' => {
                frame.enter(name);
                depth += 1;
            }
            b'#' => {
                frame.enter_id(u64::from_le_bytes(values.take()?));
                depth += 1;
            }
            b'}' => {
                depth = depth.checked_sub(1).ok_or("a group was left that was never entered")?;
                frame.leave();
            }
            b'!' => return Err(String::from_utf8_lossy(name).into()),
            _ => return Err("the state has a kind of field that this release lacks".into()),
        }
        if frame.len() > limits::FIELDS {
            return Err(format!("the state has more than {} fields", limits::FIELDS));
        }
    }
    match (depth, values.0) {
        (0, []) => Ok(()),
        (0, _) => Err(MISFIT.into()),
        _ => Err(format!("{depth} of the state's groups were entered and not left")),
    }
}

/// The view of a mark.
pub fn encoded_view(names: &[u8], values: &[u8]) -> Result<Frame, String> {
    let mut view = FrameBuilder::default();
    add_encoded(&mut view, names, values).and_then(|()| view.frame(0))
}

fn single(bytes: [u8; 4]) -> Leaf<'static> {
    Leaf::F32(f32::from_le_bytes(bytes))
}

fn double(bytes: [u8; 8]) -> Leaf<'static> {
    Leaf::F64(f64::from_le_bytes(bytes))
}

fn add_list<const N: usize>(
    frame: &mut FrameBuilder,
    name: &[u8],
    items: &[[u8; N]],
    leaf: impl Fn([u8; N]) -> Leaf<'static>,
) {
    frame.enter(name);
    items.iter().take(limits::FIELDS + 1).for_each(|&item| frame.add("", leaf(item)));
    frame.leave();
}

struct Values<'a>(&'a [u8]);

impl<'a> Values<'a> {
    fn take<const N: usize>(&mut self) -> Result<[u8; N], &'static str> {
        let (taken, rest) = self.0.split_first_chunk().ok_or(MISFIT)?;
        self.0 = rest;
        Ok(*taken)
    }

    /// A count, and that many items.
    fn list<const N: usize>(&mut self) -> Result<&'a [[u8; N]], &'static str> {
        let count = usize::try_from(u64::from_le_bytes(self.take()?)).map_err(|_| MISFIT)?;
        let items = self.0.as_chunks().0.get(..count).ok_or(MISFIT)?;
        self.0 = &self.0[count * N..];
        Ok(items)
    }
}
