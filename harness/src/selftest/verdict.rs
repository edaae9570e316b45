//! What a self-test found, in words for the player and for the developer.

use std::fmt;

use samebits::fpenv::Faults;

use super::scheme;
use crate::golden::causes::Cause;
use crate::state::link;

const MOST_CHECKS_NAMED: usize = 8;

/// All that a test has gathered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evidence {
    pub faults: Faults,
    pub causes: Vec<Cause>,
    /// Whether the C probes found a fault that no cause describes.
    pub has_other_fault: bool,
    /// The latest among the C probes that ran, or 0.
    pub c_probes_version: u32,
    /// A line for each fault and cause, saying where it was seen.
    pub findings: Vec<String>,
    /// The names of the checks that missed a hash.
    pub wrong: Vec<String>,
    pub first_wrong: Option<String>,
    errors: Vec<String>,
    /// Whether the test ended before the quick checks did.
    pub cancelled: bool,
    /// Calls and ticks that were found right.
    pub work: u64,
    pub fingerprint: Option<Fingerprint>,
    /// What the game's simulations computed in their quick tiers, if there are any and all ran.
    pub games_chain: Option<u64>,
}

impl Evidence {
    pub fn error(&mut self, error: String) {
        if !self.errors.contains(&error) {
            self.errors.push(error);
        }
    }

    pub fn is_clean(&self) -> bool {
        self.findings.is_empty() && self.wrong.is_empty() && self.errors.is_empty()
    }
}

/// The gist of a [`Verdict`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The quick checks finished, and everything that ran was right.
    Passed,
    /// This machine or this build computes differently.
    Failed,
    /// Nothing was wrong, but the test was cancelled before the quick checks finished.
    Cancelled,
    /// Nothing was wrong, but a check could not run: a damaged vector, say, or a panic.
    Error,
}

/// The result of a self-test. Its `Display` is the report for the developer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict(Evidence);

impl Verdict {
    pub(super) fn new(evidence: Evidence) -> Self {
        Self(evidence)
    }

    /// Whether it passed, and if not, in which way.
    pub fn status(&self) -> Status {
        if !self.0.findings.is_empty() || !self.0.wrong.is_empty() {
            Status::Failed
        } else if !self.0.errors.is_empty() {
            Status::Error
        } else if self.0.cancelled {
            Status::Cancelled
        } else {
            Status::Passed
        }
    }

    /// Whether the status is [`Status::Passed`].
    pub fn passed(&self) -> bool {
        self.status() == Status::Passed
    }

    /// A sentence for the player, in English.
    pub fn sentence(&self) -> &'static str {
        match self.status() {
            Status::Passed => "This computer calculates exactly as the game expects.",
            Status::Failed if !self.0.faults.is_empty() => {
                "A driver, overlay or plug-in has changed how this computer calculates, so online \
                 games and replays may go out of sync."
            }
            Status::Failed => {
                "The game calculates differently on this computer, so online games and replays \
                 may go out of sync."
            }
            Status::Cancelled => "The calculation check was stopped before it finished.",
            Status::Error => "The calculation check could not be completed.",
        }
    }

    /// What to compare with other players, if the quick checks finished.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        self.0.fingerprint
    }

    /// The [`fingerprint`](Self::fingerprint), with what the game's own
    /// [simulations](super::SelfTest::simulation) computed in their quick tiers, right or wrong. So it
    /// also differs between two versions of the rules. `None` if there are none, or one could not run.
    pub fn game_fingerprint(&self) -> Option<Fingerprint> {
        let (machine, games) = self.0.fingerprint.zip(self.0.games_chain)?;
        Some(Fingerprint { hash: link(machine.hash, games), ..machine })
    }

    /// What the Rust and C probes found, on any thread that was checked.
    pub fn causes(&self) -> &[Cause] {
        &self.0.causes
    }

    /// What was wrong with the FPU's mode, on any thread that was checked.
    pub fn faults(&self) -> Faults {
        self.0.faults
    }

    /// The first wrong call, with its arguments and results, or the first wrong stretch of ticks.
    pub fn first_wrong(&self) -> Option<&str> {
        self.0.first_wrong.as_deref()
    }

    /// How many calls and ticks were found right. It grows with the budget.
    pub fn coverage(&self) -> u64 {
        self.0.work
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Evidence { causes, findings, wrong, first_wrong, errors, work, .. } = &self.0;
        let status = match self.status() {
            Status::Passed => "passed",
            Status::Failed => "FAILED",
            Status::Cancelled => "cancelled",
            Status::Error => "could not finish",
        };
        let (version, arch) = (env!("CARGO_PKG_VERSION"), std::env::consts::ARCH);
        write!(f, "samebits {version} self-test on {arch}: {status}")?;
        if let Some(fingerprint) = self.fingerprint() {
            write!(f, "\n  fingerprint {fingerprint}; {work} calls and ticks were right")?;
        }
        if let Some(first) = first_wrong {
            write!(f, "\n  first wrong: {first}\n  checks that failed ({}):", wrong.len())?;
            wrong.iter().take(MOST_CHECKS_NAMED).try_for_each(|name| write!(f, " {name}"))?;
            f.write_str(if wrong.len() > MOST_CHECKS_NAMED { " ..." } else { "" })?;
        }
        findings.iter().try_for_each(|finding| write!(f, "\n  found: {finding}"))?;
        for cause in causes {
            write!(f, "\n  cause: {cause}: {}\n  fix:   {}", cause.description(), cause.fix(""))?;
        }
        if first_wrong.is_some() && causes.is_empty() {
            f.write_str(
                "\n  cause: unknown, as no probe fired; suspect the platform's math library, \
                 a stale vector or the hardware",
            )?;
        }
        errors.iter().try_for_each(|error| write!(f, "\n  error: {error}"))
    }
}

/// A machine's float behaviour in a few bytes, spelt like `1-0123456789abcdef`.
///
/// It covers the built-in quick checks and the probes' findings. It does not depend on the budget,
/// the machine's speed or the version of samebits, and on the game's own simulations only if it is
/// a [`game_fingerprint`](Verdict::game_fingerprint). Compare only
/// fingerprints of one scheme. It finds accidents: a cheater can send any value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint {
    scheme: u32,
    hash: u64,
}

impl Fingerprint {
    pub(super) fn new(chain: u64, evidence: &Evidence) -> Self {
        let found = scheme::CAUSES.iter().map(|cause| evidence.causes.contains(cause));
        let bits = found.chain([evidence.has_other_fault]).enumerate();
        let found = bits.map(|(bit, is_found)| u64::from(is_found) << bit).sum();
        Self { scheme: evidence.c_probes_version.max(1), hash: link(chain, found) }
    }

    /// The number of the frozen list of checks: 2 with this release's C probes, and otherwise 1.
    pub const fn scheme(self) -> u32 {
        self.scheme
    }

    /// The hash of what those checks computed.
    pub const fn hash(self) -> u64 {
        self.hash
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:016x}", self.scheme(), self.hash)
    }
}
