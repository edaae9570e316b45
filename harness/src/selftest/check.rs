//! One running hash, and the places at which its value is known.

/// Makes a check. That may take time or fail, so it happens where the test runs.
pub type Open = Box<dyn FnOnce() -> Result<Check, String> + Send>;

/// An operation that is called again and again, or a simulation that is stepped.
pub trait Subject: Send {
    /// The most calls or ticks between two looks at the clock.
    fn stride(&self) -> u64;

    /// Goes on until `count` calls or ticks are done, and gives the hash of all so far.
    fn advance_to(&mut self, count: u64) -> Result<u64, String>;

    /// Words a hash that was wrong at `bad`, and right at `good`.
    fn describe(&self, good: Option<u64>, bad: u64) -> String;

    /// A closer look at the first `bad` calls, where there is a reference to compare with.
    fn search(&self, _bad: u64) -> Option<Search> {
        None
    }
}

/// Each call does a short piece of work, and the last one breaks with what it found.
pub type Search = Box<dyn FnMut() -> std::ops::ControlFlow<Option<String>> + Send>;

/// The hash after `count` calls or ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub count: u64,
    pub hash: u64,
}

pub struct Check {
    pub name: String,
    pub subject: Box<dyn Subject>,
    stops: Vec<Stop>,
    /// Where the quick, standard and long rounds end.
    ends: [u64; 3],
    stops_reached: usize,
    count: u64,
}

/// A stop, with what was found there.
pub struct Arrival {
    pub previous: Option<u64>,
    pub stop: Stop,
    pub hash: u64,
}

impl Check {
    pub fn new(name: &str, subject: Box<dyn Subject>, stops: Vec<Stop>, ends: [u64; 2]) -> Self {
        let ends = [ends[0], ends[1], u64::MAX];
        Self { name: name.into(), subject, stops, ends, stops_reached: 0, count: 0 }
    }

    /// The next stop, if it belongs to this round or an earlier one.
    pub fn next_stop(&self, round: usize) -> Option<Stop> {
        let end = *self.ends.get(round)?;
        self.stops.get(self.stops_reached).copied().filter(|stop| stop.count <= end)
    }

    /// Takes one stride toward the next stop.
    pub fn stride_toward(&mut self, stop: Stop) -> Result<Option<Arrival>, String> {
        self.count = stop.count.min(self.count + self.subject.stride());
        let hash = self.subject.advance_to(self.count)?;
        if self.count < stop.count {
            return Ok(None);
        }
        let previous = self.stops[..self.stops_reached].last().map(|stop| stop.count);
        self.stops_reached += 1;
        Ok(Some(Arrival { previous, stop, hash }))
    }

    pub fn abandon(&mut self) {
        self.stops_reached = self.stops.len();
    }
}
