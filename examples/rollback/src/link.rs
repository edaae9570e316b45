//! A network in memory that loses, repeats, delays and reorders packets.

use std::sync::{Arc, Mutex, MutexGuard};

use samebits::hash::Hasher;
use samebits_ggrs::Transport;

const LOST_PERCENT: u64 = 20;
const REPEATED_PERCENT: u64 = 10;
const FRAMES_OF_DELAY: [u64; 2] = [2, 6];

/// An address is a peer's number.
#[derive(Clone, Default)]
pub struct Link(Arc<Mutex<Wire>>);

#[derive(Default)]
struct Wire {
    /// It is sound until the first frame, since GGRS repeats a handshake only five times a second.
    frame: u64,
    rolls: u64,
    packets: Vec<Packet>,
}

struct Packet {
    due: u64,
    from: usize,
    to: usize,
    bytes: Vec<u8>,
}

pub struct Port(Link, usize);

impl Link {
    pub fn port(&self, address: usize) -> Port {
        Port(self.clone(), address)
    }

    pub fn next_frame(&self) {
        self.wire().frame += 1;
    }

    fn wire(&self) -> MutexGuard<'_, Wire> {
        self.0.lock().expect("nothing panics while it holds the lock")
    }
}

impl Wire {
    fn below(&mut self, bound: u64) -> u64 {
        self.rolls += 1;
        let mut hasher = Hasher::new();
        hasher.write_u64(self.rolls);
        hasher.finish() % bound
    }
}

impl Transport<usize> for Port {
    fn send(&mut self, packet: &[u8], &to: &usize) {
        let (wire, [least, most]) = (&mut *self.0.wire(), FRAMES_OF_DELAY);
        let copies = match wire.below(100) {
            _ if wire.frame == 0 => 1,
            ..LOST_PERCENT => 0,
            roll => 1 + u64::from(roll >= 100 - REPEATED_PERCENT),
        };
        for _ in 0..copies {
            let delay = if wire.frame == 0 { 0 } else { least + wire.below(most - least + 1) };
            wire.packets.push(Packet {
                due: wire.frame + delay,
                from: self.1,
                to,
                bytes: packet.into(),
            });
        }
    }

    fn receive(&mut self) -> Option<(usize, Vec<u8>)> {
        let wire = &mut *self.0.wire();
        let place = wire.packets.iter().position(|it| it.to == self.1 && it.due <= wire.frame)?;
        let Packet { from, bytes, .. } = wire.packets.remove(place);
        Some((from, bytes))
    }
}
