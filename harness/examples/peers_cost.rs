//! What the monitor costs a game each tick, beside hashing and cloning the state alone.
//!
//! `cargo run --release -p samebits-harness --example peers_cost`

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use samebits_harness::peers::Monitor;

#[derive(Clone, Default, serde::Serialize)]
struct Entity {
    position: [f32; 3],
    velocity: [f32; 3],
    heading: f32,
    health: u32,
}

/// Microseconds a call, in the best of many short rounds, since other programs interrupt some.
fn time(mut work: impl FnMut()) -> f64 {
    let round = |_| {
        let start = Instant::now();
        (0..10).for_each(|_| work());
        start.elapsed().as_secs_f64() * 1e5
    };
    (0..200).map(round).fold(f64::INFINITY, f64::min)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("entities  hash and clone  confirm, message and receive  message");
    for entities in [1, 1000] {
        let state = vec![Entity::default(); entities];
        let alone = time(|| drop(black_box(samebits::hash::of(&black_box(state.clone())))));
        let mut pair = [0, 1].map(|peer| Monitor::new(7, peer, 0));
        pair[0].add_peer(1);
        pair[1].add_peer(0);
        let both = time(|| {
            for peer in [0, 1] {
                let tick = pair[peer].next_tick();
                pair[peer].confirm(tick, state.clone(), ()).expect("the ticks are in order");
                let message = pair[peer].message();
                pair[1 - peer].receive(&message).expect("the message is whole");
            }
        });
        pair[0].agreed_tick(1).ok_or("the peers compared nothing")?;
        let (each, bytes) = (both / 2.0, pair[0].message().len());
        println!("{entities:>8}  {alone:>11.2} µs  {each:>25.2} µs  {bytes} bytes");
    }
    Ok(())
}
