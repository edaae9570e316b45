//! Decodes machine code into suspect instructions and references to other addresses.

mod arm64;
mod x86;

pub use self::x86::X86;
use super::program::Hit;

/// An instruction's mention of another address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reference {
    pub from: u64,
    pub to: u64,
    /// Whether it is a direct call or jump, rather than a load or an address that is taken.
    pub branches: bool,
}

/// What one function's code holds.
#[derive(Default)]
pub struct Scan {
    pub hits: Vec<Hit>,
    pub references: Vec<Reference>,
    /// Each call through a pointer, with the instruction that loaded that from a fixed address.
    pub pointer_calls: Vec<Option<Reference>>,
    pub computes: bool,
}

/// Where the pointer in a register came from. It follows the order of the code, not its branches.
#[derive(Clone, Copy, Default)]
enum Origin {
    #[default]
    Unknown,
    Loaded(Reference),
    /// A sum, as the target of a `switch` is.
    Sum,
}

impl Scan {
    fn call_through(&mut self, origin: Origin) {
        match origin {
            Origin::Unknown => self.pointer_calls.push(None),
            Origin::Loaded(load) => self.pointer_calls.push(Some(load)),
            Origin::Sum => {}
        }
    }
}

/// An architecture that can be decoded.
#[derive(Clone, Copy)]
pub enum Machine {
    X86(X86),
    Arm64,
}

impl Machine {
    pub fn scan(self, address: u64, code: &[u8]) -> Scan {
        match self {
            Self::X86(machine) => machine.scan(address, code),
            Self::Arm64 => arm64::scan(address, code),
        }
    }

    /// If the code does nothing but jump on, where to, or through which pointer.
    pub fn stub(self, address: u64, code: &[u8]) -> Option<Reference> {
        match self {
            Self::X86(machine) => machine.stub(address, code),
            Self::Arm64 => arm64::stub(address, code),
        }
    }
}
