//! The monitor's dealings with the game: ticks that are recorded, rolled back and confirmed.

use samebits::fpenv;

use super::kept::Kept;
use super::message::LARGEST_TICK;
use super::ring::Recorded;
use super::{Error, Monitor};

/// How far recording may run ahead of confirming.
pub const MOST_UNCONFIRMED: u64 = 256;

impl<S: Kept, I> Monitor<S, I> {
    /// Takes the state at `tick`, once no rollback can change it, and the input that led to it.
    ///
    /// Give `()` as the input to record none. The state is kept as it is, so it must share nothing
    /// that the game goes on to change. The calling thread's FPU mode is noted.
    ///
    /// # Errors
    ///
    /// If `tick` is not [`next_tick`](Self::next_tick), or the state cannot be serialised. Nothing
    /// has changed then.
    pub fn confirm(&mut self, tick: u64, state: S, input: I) -> Result<(), Error> {
        self.confirm_with(tick, state, Some(input))
    }

    pub(super) fn confirm_with(
        &mut self,
        tick: u64,
        state: S,
        input: Option<I>,
    ) -> Result<(), Error> {
        if tick != self.next_tick() {
            return Err(Error::TickOrder { tick, expected: self.next_tick() });
        }
        self.take(tick, state.hash()?, state, input)?;
        self.confirm_through(tick)
    }

    /// Takes a tick as it is simulated, perhaps from predicted inputs, and gives its state's hash.
    /// After a rollback, record each tick again: that replaces it and forgets the later ones. No peer
    /// hears of a tick until it is [confirmed](Self::confirm_through).
    ///
    /// ```
    /// use samebits_harness::peers::Monitor;
    ///
    /// let mut monitor = Monitor::new(7, 0, 0);
    /// monitor.record(0, 10.0_f32, ())?;
    /// monitor.record(1, 10.5, ())?; // predicted
    /// monitor.record(2, 11.0, ())?;
    /// monitor.record(1, 9.5, ())?; // the true input came
    /// monitor.record(2, 9.0, ())?;
    /// monitor.confirm_through(1)?;
    /// assert_eq!(monitor.next_tick(), 2);
    /// # Ok::<(), samebits_harness::peers::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `tick` is confirmed already, skips one, or is 256 ahead of [`next_tick`](Self::next_tick),
    /// or if the state cannot be serialised. Nothing has changed then.
    pub fn record(&mut self, tick: u64, state: S, input: I) -> Result<u64, Error> {
        let hash = state.hash()?;
        self.take(tick, hash, state, Some(input)).map(|()| hash)
    }

    /// [`record`](Self::record), with a hash that the game has already. All peers must give the same
    /// kind, and a difference that it cannot see is not found.
    ///
    /// # Errors
    ///
    /// As `record`, for the tick.
    pub fn record_hashed(&mut self, tick: u64, hash: u64, state: S, input: I) -> Result<(), Error> {
        self.take(tick, hash, state, Some(input))
    }

    fn take(&mut self, tick: u64, hash: u64, state: S, input: Option<I>) -> Result<(), Error> {
        let (first, recorded) = (self.next_tick(), self.unconfirmed.len() as u64);
        match tick.checked_sub(first) {
            _ if tick >= LARGEST_TICK => return Err(Error::TickTooLarge(tick)),
            None => return Err(Error::Confirmed(tick)),
            Some(ahead) if ahead > recorded => return Err(Error::NotRecorded(first + recorded)),
            Some(MOST_UNCONFIRMED..) => return Err(Error::Unconfirmed(first)),
            Some(ahead) => self.unconfirmed.truncate(ahead as usize),
        }
        let faults = fpenv::check().err().unwrap_or_default();
        self.unconfirmed.push_back(Recorded { hash, state, input, faults });
        Ok(())
    }

    /// Says that no rollback can change `tick` or an earlier one, as they were last recorded. It may
    /// be confirmed already.
    ///
    /// # Errors
    ///
    /// If it has not been recorded. Nothing has changed then.
    pub fn confirm_through(&mut self, tick: u64) -> Result<(), Error> {
        let end = self.next_tick() + self.unconfirmed.len() as u64;
        if tick >= end {
            return Err(Error::NotRecorded(end));
        }
        while self.next_tick() <= tick
            && let Some(recorded) = self.unconfirmed.pop_front()
        {
            if !recorded.faults.is_empty() {
                self.first_fault.get_or_insert((self.history.next(), recorded.faults));
            }
            self.history.push(recorded.hash);
            self.links.values_mut().for_each(|link| link.catch_up(&self.history));
            self.review();
            self.ring.push(recorded);
        }
        Ok(())
    }
}

impl<S, I> Monitor<S, I> {
    /// The first tick that is not confirmed. It never wraps.
    pub fn next_tick(&self) -> u64 {
        self.history.next()
    }
}
