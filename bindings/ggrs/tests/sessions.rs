//! Real sessions of a small game, over the example's bad link.

#[path = "../../../examples/rollback/src/link.rs"]
mod link;

use std::io::Cursor;
use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::time::Duration;

use ggrs::{
    DesyncDetection, GgrsEvent, InputStatus, P2PSession, PlayerType, SessionBuilder, SessionState,
};
use link::Link;
use samebits_ggrs::{Game, Transport, Watch};
use samebits_harness::peers::Minority;
use samebits_harness::trace::Reader;

#[derive(Default)]
struct Race {
    state: (u64, f32),
    bug: Option<u64>,
    rollbacks: u64,
}

impl Game for Race {
    type Input = u8;
    type State = (u64, f32);

    fn save(&self) -> (u64, f32) {
        self.state
    }

    fn load(&mut self, state: &(u64, f32)) {
        (self.state, self.rollbacks) = (*state, self.rollbacks + 1);
    }

    fn advance_frame(&mut self, inputs: &[(u8, InputStatus)]) {
        let (frame, place) = &mut self.state;
        *frame += 1;
        *place = inputs.iter().fold(*place, |place, input| place * 0.999 + f32::from(input.0));
        *place += f32::from(self.bug == Some(*frame));
    }
}

struct Config<A>(A);

trait Address: Clone + Eq + std::hash::Hash + std::fmt::Debug + Send + Sync + 'static {}
impl Address for usize {}
impl Address for SocketAddr {}

impl<A: Address> ggrs::Config for Config<A> {
    type Input = u8;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = Arc<(u64, f32)>;
    type Address = A;
}

struct Peer<A: Address> {
    session: P2PSession<Config<A>>,
    watch: Watch<Config<A>>,
    race: Race,
    alarms: Vec<i32>,
}

type Tune<A> = fn(SessionBuilder<Config<A>>) -> SessionBuilder<Config<A>>;

/// The last peer has the bug.
fn start<A: Address>(
    ends: Vec<(A, impl Transport<A>)>,
    tune: Tune<A>,
    bug: Option<u64>,
) -> Vec<Peer<A>> {
    let addresses: Vec<_> = ends.iter().map(|end| end.0.clone()).collect();
    let peer = |(own, (_, transport))| {
        let mut builder = tune(SessionBuilder::new())
            .with_desync_detection_mode(DesyncDetection::On { interval: 1 })
            .with_disconnect_timeout(Duration::from_secs(600))
            .with_num_players(addresses.len())
            .unwrap();
        for (handle, address) in addresses.iter().enumerate() {
            let player =
                if handle == own { PlayerType::Local } else { PlayerType::Remote(address.clone()) };
            builder = builder.add_player(player, handle).unwrap();
        }
        let (session, watch) = Watch::start(builder, transport, 7).unwrap();
        let race = Race { bug: bug.filter(|_| own + 1 == addresses.len()), ..Race::default() };
        Peer { session, watch: watch.with(|it| it.report_ticks(5, 5)), race, alarms: Vec::new() }
    };
    let mut peers: Vec<_> = ends.into_iter().enumerate().map(peer).collect();
    while peers.iter().any(|peer| peer.session.current_state() != SessionState::Running) {
        peers.iter_mut().for_each(|peer| peer.watch.poll(&mut peer.session));
    }
    peers
}

fn play<A: Address>(peers: &mut [Peer<A>], link: &Link, frames: u64) {
    while peers.iter().any(|peer| peer.race.state.0 < frames) {
        link.next_frame();
        for (handle, Peer { session, watch, race, alarms }) in peers.iter_mut().enumerate() {
            let input = samebits::hash::of(&(handle, race.state.0 / 2)).unwrap() as u8;
            session.add_local_input(handle, input).unwrap();
            watch.advance_frame(session, race).unwrap();
            alarms.extend(session.events().filter_map(|event| match event {
                GgrsEvent::DesyncDetected { frame, .. } => Some(frame),
                _ => None,
            }));
        }
    }
}

fn over_the_link(players: usize, tune: Tune<usize>, bug: Option<u64>) -> (Vec<Peer<usize>>, Link) {
    let link = Link::default();
    (start((0..players).map(|it| (it, link.port(it))).collect(), tune, bug), link)
}

const MODES: [Tune<usize>; 3] = [
    |builder| builder,
    |builder| builder.with_sparse_saving_mode(true),
    |builder| builder.with_max_prediction_window(0).with_input_delay(8),
];

#[test]
fn hundreds_of_rollbacks_raise_no_alarm() {
    for mode in MODES {
        let (mut peers, link) = over_the_link(2, mode, None);
        play(&mut peers, &link, 1500);
        for (other, peer) in [1, 0].into_iter().zip(&mut peers) {
            assert!(peer.race.rollbacks > 300 || peer.session.in_lockstep_mode());
            assert!(peer.watch.monitor().agreed_tick(other) > Some(1450));
            assert_eq!((peer.watch.monitor().desync(), &peer.alarms[..]), (None, &[][..]));
        }
    }
}

#[test]
fn a_desync_is_found_at_its_frame_and_reported_once() {
    for mode in MODES {
        let (mut peers, link) = over_the_link(3, mode, Some(217));
        play(&mut peers, &link, 400);
        for peer in &mut peers {
            let mut bytes = Vec::new();
            let desync = peer.watch.take_report().unwrap().write(&mut bytes).unwrap();
            assert_eq!((desync.tick, desync.minority), (217, Minority::Peers(vec![2])));
            let mut report = Reader::new(Cursor::new(bytes)).unwrap();
            assert_eq!(report.ticks(), Some(212..=222));
            assert_eq!(report.input::<Vec<u8>>(217).unwrap().unwrap().len(), 3);
            assert!(peer.watch.take_report().is_none());
            assert!(peer.alarms.iter().all(|&frame| frame >= 217));
        }
    }
}

#[test]
fn the_others_settle_without_a_player_who_has_left() {
    let (mut peers, link) = over_the_link(3, MODES[0], None);
    // The link stays sound for now: GGRS panics if only one of the others gets the last input.
    play(&mut peers, &Link::default(), 100);
    peers.pop();
    play(&mut peers, &Link::default(), 104);
    peers.iter_mut().for_each(|peer| peer.session.disconnect_player(2).unwrap());
    peers[1].race.bug = Some(217);
    play(&mut peers, &link, 400);
    assert!(
        peers.iter_mut().all(|peer| peer.watch.monitor().desync().is_some_and(|it| it.settled))
    );
}

#[test]
fn over_udp_the_session_gets_checksums() {
    let end = |_| {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.set_nonblocking(true).unwrap();
        (socket.local_addr().unwrap(), socket)
    };
    let ends = Vec::from([0, 1].map(end));
    ends[0].1.send_to(&[0xff; 40], ends[1].0).unwrap();
    let mut peers = start(ends, |builder| builder, Some(50));
    play(&mut peers, &Link::default(), 150);
    for peer in &mut peers {
        assert_eq!(peer.watch.monitor().desync().map(|it| (it.tick, it.settled)), Some((50, true)));
        assert_eq!(peer.alarms.iter().min(), Some(&50));
    }
}
