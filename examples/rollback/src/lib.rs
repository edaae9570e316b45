//! Two bots play each other through GGRS, in one process, over a bad link.

mod link;

use std::error::Error;
use std::path::Path;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use ggrs::{
    DesyncDetection, GgrsEvent, InputStatus, P2PSession, PlayerType, SessionBuilder, SessionState,
};
use link::Link;
use rollback_sim::state::Saved;
use rollback_sim::{Game, Pad};
use samebits_ggrs::Watch;
use samebits_harness::peers::{self, Desync};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

pub struct Settings<'a> {
    pub crates: u32,
    pub frames: u64,
    /// The frame at which the second peer's game goes wrong.
    pub bug: Option<u64>,
    /// Where the reports go.
    pub folder: &'a Path,
}

/// How the match went for one peer.
#[derive(Debug)]
pub struct Outcome {
    pub rollbacks: u64,
    /// The last frame on which the peers are known to agree.
    pub agreed: Option<u64>,
    pub desync: Option<Desync>,
    /// The first frame whose checksums GGRS itself found to differ.
    pub alarm: Option<i32>,
}

struct Config;

impl ggrs::Config for Config {
    type Input = Pad;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = Arc<Saved>;
    type Address = usize;
}

struct Played {
    game: Game,
    bug: Option<u64>,
    rollbacks: u64,
}

impl samebits_ggrs::Game for Played {
    type Input = Pad;
    type State = Saved;

    fn save(&self) -> Saved {
        self.game.save()
    }

    fn load(&mut self, saved: &Saved) {
        self.game.load(saved);
        self.rollbacks += 1;
    }

    fn advance_frame(&mut self, inputs: &[(Pad, InputStatus)]) {
        self.game.play([inputs[0].0, inputs[1].0]);
        if Some(self.game.tick()) == self.bug {
            self.game.plant_a_desync();
        }
    }
}

struct Peer {
    player: usize,
    session: P2PSession<Config>,
    watch: Watch<Config>,
    played: Played,
    alarm: Option<i32>,
    writer: Option<JoinHandle<Result<Desync, peers::Error>>>,
}

impl Peer {
    fn new(player: usize, link: &Link, settings: &Settings) -> Fallible<Self> {
        let builder = SessionBuilder::<Config>::new()
            .with_desync_detection_mode(DesyncDetection::On { interval: 10 })
            .with_disconnect_timeout(Duration::from_secs(600))
            .add_player(PlayerType::Local, player)?
            .add_player(PlayerType::Remote(1 - player), 1 - player)?;
        let (session, watch) = Watch::start(builder, link.port(player), 0x5eed)?;
        let bug = settings.bug.filter(|_| player == 1);
        let played = Played { game: Game::new(settings.crates), bug, rollbacks: 0 };
        Ok(Self { player, session, watch, played, alarm: None, writer: None })
    }

    fn frame(&mut self, folder: &Path) -> Fallible {
        let pad = Pad::bot(self.player, self.played.game.tick());
        self.session.add_local_input(self.player, pad)?;
        self.watch.advance_frame(&mut self.session, &mut self.played)?;
        if let Some(report) = self.watch.take_report() {
            let file = folder.join(format!("peer-{}.trace", self.player));
            self.writer = Some(thread::spawn(|| report.save(file)));
        }
        for event in self.session.events() {
            if let GgrsEvent::DesyncDetected { frame, .. } = event {
                self.alarm.get_or_insert(frame);
            }
        }
        Ok(())
    }

    fn outcome(mut self) -> Fallible<Outcome> {
        let written = self.writer.map(|writer| writer.join().expect("writing does not panic"));
        let monitor = self.watch.monitor();
        Ok(Outcome {
            rollbacks: self.played.rollbacks,
            agreed: monitor.agreed_tick(1 - self.player as u32),
            desync: written.transpose()?.or(monitor.desync()),
            alarm: self.alarm,
        })
    }
}

/// Plays until the last frame, or until both peers have reported a desync.
pub fn play(settings: &Settings) -> Fallible<[Outcome; 2]> {
    let link = Link::default();
    let mut peers = [Peer::new(0, &link, settings)?, Peer::new(1, &link, settings)?];
    while peers.iter().any(|peer| peer.session.current_state() != SessionState::Running) {
        peers.iter_mut().for_each(|peer| peer.watch.poll(&mut peer.session));
    }
    let is_playing =
        |peer: &Peer| peer.played.game.tick() < settings.frames && peer.writer.is_none();
    while peers.iter().any(is_playing) {
        link.next_frame();
        peers.iter_mut().try_for_each(|peer| peer.frame(settings.folder))?;
    }
    let [first, second] = peers.map(Peer::outcome);
    Ok([first?, second?])
}
