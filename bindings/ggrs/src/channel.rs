//! Carries the monitor's messages at the end of the packets that GGRS sends anyway.
//!
//! A packet begins as one of GGRS's own UDP socket, which ignores the rest. So a spectator needs no
//! watch.

use std::collections::VecDeque;
use std::hash::Hash;
use std::io::ErrorKind;
use std::net::{SocketAddr, UdpSocket};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ggrs::{Message, NonBlockingSocket};

/// Any one message makes up for all before it, so the oldest can be dropped.
const MOST_UNREAD: usize = 256;
/// GGRS takes packets of up to 4 KiB.
const LONGEST_PACKET: usize = 8 << 10;

/// Sends and receives packets between addresses of type `A`. They may be lost, repeated or late.
pub trait Transport<A>: Send + Sync + 'static {
    /// Sends a packet, or loses it.
    fn send(&mut self, packet: &[u8], to: &A);

    /// The next packet that has arrived, with its sender. It must not wait for one.
    fn receive(&mut self) -> Option<(A, Vec<u8>)>;
}

/// Call [`set_nonblocking`](UdpSocket::set_nonblocking) first.
impl Transport<SocketAddr> for UdpSocket {
    fn send(&mut self, packet: &[u8], to: &SocketAddr) {
        if let Err(error) = self.send_to(packet, to) {
            tracing::warn!("cannot send to {to}: {error}");
        }
    }

    fn receive(&mut self) -> Option<(SocketAddr, Vec<u8>)> {
        let mut buffer = [0; LONGEST_PACKET];
        loop {
            match self.recv_from(&mut buffer) {
                Ok((length, from)) => return Some((from, buffer[..length].into())),
                // On Windows, this is the news that an earlier packet found no listener.
                Err(error) if error.kind() == ErrorKind::ConnectionReset => {}
                Err(_) => return None,
            }
        }
    }
}

pub struct Mail<A> {
    pub outgoing: Vec<u8>,
    pub incoming: VecDeque<(A, Vec<u8>)>,
}

/// Shared by the watch and the socket, which the session owns.
#[derive(Clone)]
pub struct Mailbox<A>(Arc<Mutex<Mail<A>>>);

impl<A> Mailbox<A> {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(Mail { outgoing: Vec::new(), incoming: VecDeque::new() })))
    }

    pub fn open(&self) -> MutexGuard<'_, Mail<A>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Socket<T, A> {
    pub transport: T,
    pub mailbox: Mailbox<A>,
}

impl<T: Transport<A>, A: Clone + Eq + Hash + Send + Sync> NonBlockingSocket<A> for Socket<T, A> {
    fn send_to(&mut self, message: &Message, to: &A) {
        let mut packet = bincode::serialize(message).expect("a message holds only plain data");
        packet.extend_from_slice(&self.mailbox.open().outgoing);
        self.transport.send(&packet, to);
    }

    fn receive_all_messages(&mut self) -> Vec<(A, Message)> {
        let read = |(from, packet): (A, Vec<u8>)| {
            let message: Message = bincode::deserialize(&packet).ok()?;
            let rest = packet.get(bincode::serialized_size(&message).ok()? as usize..)?;
            if !rest.is_empty() {
                let incoming = &mut self.mailbox.open().incoming;
                incoming.drain(..incoming.len().saturating_sub(MOST_UNREAD - 1));
                incoming.push_back((from.clone(), rest.into()));
            }
            Some((from, message))
        };
        std::iter::from_fn(|| self.transport.receive()).filter_map(read).collect()
    }
}
