//! Watches a [GGRS](ggrs) session for desyncs: gives it checksums, finds the first bad frame, and has
//! each peer report the same frames for `samebits diff`.
//!
//! ```no_run
//! use std::net::{SocketAddr, UdpSocket};
//! use std::sync::Arc;
//!
//! use ggrs::{InputStatus, PlayerType, SessionBuilder};
//! use samebits_ggrs::{Game, Watch};
//!
//! #[derive(Clone, Default, serde::Serialize)]
//! struct Race([f32; 2]);
//!
//! impl Game for Race {
//!     type Input = u8;
//!     type State = Self;
//!
//!     fn save(&self) -> Self {
//!         self.clone()
//!     }
//!
//!     fn load(&mut self, state: &Self) {
//!         self.clone_from(state);
//!     }
//!
//!     fn advance_frame(&mut self, inputs: &[(u8, InputStatus)]) {
//!         self.0.iter_mut().zip(inputs).for_each(|(place, input)| *place += f32::from(input.0));
//!     }
//! }
//!
//! impl ggrs::Config for Race {
//!     type Input = u8;
//!     type InputPredictor = ggrs::PredictRepeatLast;
//!     type State = Arc<Self>;
//!     type Address = SocketAddr;
//! }
//!
//! let builder = SessionBuilder::<Race>::new()
//!     .add_player(PlayerType::Local, 0)?
//!     .add_player(PlayerType::Remote("127.0.0.1:7001".parse()?), 1)?;
//! let socket = UdpSocket::bind("127.0.0.1:7000")?;
//! socket.set_nonblocking(true)?;
//!
//! let (mut race, match_id) = (Race::default(), 0x5eed);
//! let (mut session, mut watch) = Watch::start(builder, socket, match_id)?;
//! while session.current_state() != ggrs::SessionState::Running {
//!     watch.poll(&mut session);
//! }
//! for _frame in 0..3600 {
//!     session.add_local_input(0, 3)?;
//!     watch.advance_frame(&mut session, &mut race)?;
//!     if let Some(report) = watch.take_report() {
//!         std::thread::spawn(|| report.save("desync.trace"));
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod channel;
mod watch;

use std::fmt;

use ggrs::{GgrsError, InputStatus};
use samebits_harness::peers;
use serde::Serialize;

pub use channel::Transport;
pub use watch::Watch;

/// The three things that GGRS asks of a game.
pub trait Game {
    /// One player's, as in the session's [`Config`](ggrs::Config).
    type Input;
    /// What is hashed and reported. The session's `State` is an `Arc` of it.
    type State: Serialize;

    /// The present state. It must share nothing that the game goes on to change.
    fn save(&self) -> Self::State;

    /// Goes back to an earlier state.
    fn load(&mut self, state: &Self::State);

    /// Plays one frame.
    fn advance_frame(&mut self, inputs: &[(Self::Input, InputStatus)]);
}

/// Why a frame was not played, or not watched.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The session has refused to advance.
    Session(GgrsError),
    /// The game has advanced, but the monitor has refused its state.
    Monitor(peers::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Session(error) => error.fmt(f),
            Self::Monitor(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}
