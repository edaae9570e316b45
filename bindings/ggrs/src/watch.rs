//! Serves a session's requests, and tells the monitor of each.

use std::collections::BTreeSet;
use std::sync::Arc;

use ggrs::{Config, GgrsError, GgrsRequest, InputStatus, P2PSession, PlayerHandle, SessionBuilder};
use samebits_harness::peers::{self, Monitor, Rejection, Report};
use serde::Serialize;

use crate::channel::{Mailbox, Socket, Transport};
use crate::{Error, Game};

/// More than the monitor lets a game predict.
const CHECKSUMS_KEPT: usize = 512;

type Inputs<C> = Vec<<C as Config>::Input>;

/// One peer's watch on a session. The [crate's documentation](crate) has an example.
///
/// A tick of the monitor is a frame of the session, and a peer's number is its lowest player handle.
pub struct Watch<C: Config> {
    monitor: Monitor<C::State, Inputs<C>>,
    mailbox: Mailbox<C::Address>,
    /// The game's frame, and its state there once it has begun.
    frame: u64,
    state: Option<C::State>,
    checksums: Vec<Option<u64>>,
    left: BTreeSet<PlayerHandle>,
    last_rejection: Option<Rejection>,
    has_reported: bool,
}

impl<C, S> Watch<C>
where
    C: Config<State = Arc<S>, Address: Send + Sync>,
    S: Serialize,
{
    /// Stands for [`SessionBuilder::start_p2p_session`]. All peers give the same `match_id`.
    ///
    /// # Errors
    ///
    /// Those of the builder, and if the session has no local player.
    pub fn start(
        builder: SessionBuilder<C>,
        transport: impl Transport<C::Address>,
        match_id: u64,
    ) -> Result<(P2PSession<C>, Self), GgrsError> {
        let mailbox = Mailbox::new();
        let session = builder.start_p2p_session(Socket { transport, mailbox: mailbox.clone() })?;
        let peer = session.local_player_handles().into_iter().min().ok_or_else(|| {
            GgrsError::InvalidRequest { info: "a watched session needs a local player".into() }
        })?;
        let mut watch = Self {
            monitor: Monitor::new(match_id, peer as u32, 0),
            mailbox,
            frame: 0,
            state: None,
            checksums: vec![None; CHECKSUMS_KEPT],
            left: BTreeSet::new(),
            last_rejection: None,
            has_reported: false,
        };
        watch.exchange(&session);
        Ok((session, watch))
    }

    /// Changes the monitor's settings, as in `watch.with(|monitor| monitor.keep_bytes(1 << 28))`.
    #[must_use]
    pub fn with(
        self,
        change: impl FnOnce(Monitor<Arc<S>, Inputs<C>>) -> Monitor<Arc<S>, Inputs<C>>,
    ) -> Self {
        Self { monitor: change(self.monitor), ..self }
    }

    /// Stands for [`P2PSession::advance_frame`] and for serving its requests. Each frame is saved
    /// once, for the session and the monitor alike, and its hash is the session's checksum.
    ///
    /// # Errors
    ///
    /// Those of the session, and if the state cannot be serialised.
    pub fn advance_frame(
        &mut self,
        session: &mut P2PSession<C>,
        game: &mut impl Game<Input = C::Input, State = S>,
    ) -> Result<(), Error> {
        let requests = session.advance_frame().map_err(Error::Session)?;
        let mut watched = match self.state {
            Some(_) => Ok(()),
            None => self.record(game.save(), Vec::new()),
        };
        // Whatever the monitor says, the session needs every request served.
        for request in requests {
            watched = watched.and(self.serve(request, game));
        }
        // Not its confirmed frame: a player who leaves can undo that.
        if let Some(frame) = self.frame.checked_sub(session.max_prediction() as u64) {
            watched = watched.and(self.monitor.confirm_through(frame));
        }
        self.exchange(session);
        watched.map_err(Error::Monitor)
    }

    /// Stands for [`P2PSession::poll_remote_clients`], so that the peers can settle while the game
    /// is paused.
    pub fn poll(&mut self, session: &mut P2PSession<C>) {
        session.poll_remote_clients();
        self.exchange(session);
    }

    /// For the desync as far as it is known, for notes, and to stop at a desync.
    pub fn monitor(&mut self) -> &mut Monitor<Arc<S>, Inputs<C>> {
        &mut self.monitor
    }

    /// The report, once: when the peers have settled on a desync.
    pub fn take_report(&mut self) -> Option<Report<Arc<S>, Inputs<C>>> {
        self.monitor.desync().filter(|desync| desync.settled && !self.has_reported)?;
        self.has_reported = true;
        self.monitor.report().ok()
    }

    fn serve(
        &mut self,
        request: GgrsRequest<C>,
        game: &mut impl Game<Input = C::Input, State = S>,
    ) -> Result<(), peers::Error> {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                let checksum = *self.checksum();
                cell.save(frame, self.state.clone(), checksum.map(u128::from));
            }
            GgrsRequest::LoadGameState { cell, frame } => {
                let state = cell.load().expect("a session loads only what it had saved");
                game.load(&state);
                (self.frame, self.state) = (frame as u64, Some(state));
            }
            GgrsRequest::AdvanceFrame { inputs } => {
                game.advance_frame(&inputs);
                self.frame += 1;
                for (handle, (_, status)) in inputs.iter().enumerate() {
                    if *status == InputStatus::Disconnected && self.left.insert(handle) {
                        self.monitor.remove_peer(handle as u32);
                    }
                }
                return self.record(game.save(), inputs.into_iter().map(|it| it.0).collect());
            }
        }
        Ok(())
    }

    fn record(&mut self, state: S, inputs: Inputs<C>) -> Result<(), peers::Error> {
        let state = self.state.insert(Arc::new(state));
        let hash = self.monitor.record(self.frame, Arc::clone(state), inputs);
        *self.checksum() = hash.as_ref().ok().copied();
        hash.map(drop)
    }

    fn checksum(&mut self) -> &mut Option<u64> {
        &mut self.checksums[self.frame as usize % CHECKSUMS_KEPT]
    }

    fn exchange(&mut self, session: &P2PSession<C>) {
        let mail = &mut *self.mailbox.open();
        for (from, message) in mail.incoming.drain(..) {
            let peer = session.handles_by_address(from).into_iter().min();
            let is_playing = |it: &usize| *it < session.num_players() && !self.left.contains(it);
            let Some(peer) = peer.filter(is_playing) else { continue };
            self.monitor.add_peer(peer as u32);
            if let Err(rejection) = self.monitor.receive(&message)
                && self.last_rejection.replace(rejection) != Some(rejection)
            {
                tracing::warn!("samebits cannot check player {peer}: {rejection}");
            }
        }
        mail.outgoing = self.monitor.message();
    }
}
