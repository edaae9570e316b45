//! The rate of the canonical hash.

use std::hint::black_box;

use samebits::__private::{Sets, hash_and_shape};
use samebits::{F32, hash};
use xxhash_rust::xxh3::xxh3_64;

use super::summary::Figure;
use super::timing::{Pass, race};

const FLOATS: usize = 16 * 1024;

#[derive(Clone, serde::Serialize)]
struct Body {
    position: [F32; 3],
    velocity: [F32; 3],
    mass: F32,
    radius: F32,
}

fn hashing<T: 'static>(data: T, hash: impl Fn(&T) -> u64 + 'static) -> Pass {
    Box::new(move || {
        black_box(hash(black_box(&data)));
    })
}

pub fn measure(rounds: u32) -> Vec<Figure> {
    let mut rng = fastrand::Rng::with_seed(1);
    let singles: Vec<f32> = (0..FLOATS).map(|_| rng.f32()).collect();
    let doubles: Vec<f64> = (0..FLOATS).map(|_| rng.f64()).collect();
    let body = |floats: &[f32; 8]| {
        let [x, y, z, u, v, w, mass, radius] = floats.map(F32::new);
        Body { position: [x, y, z], velocity: [u, v, w], mass, radius }
    };
    let bodies: Vec<Body> = singles.as_chunks().0.iter().map(body).collect();

    let mut passes = [
        hashing(singles.iter().flat_map(|x| x.to_le_bytes()).collect::<Vec<u8>>(), |bytes| {
            xxh3_64(bytes)
        }),
        hashing(singles, |floats| hash::of_slice(floats)),
        hashing(doubles.iter().flat_map(|x| x.to_le_bytes()).collect::<Vec<u8>>(), |bytes| {
            xxh3_64(bytes)
        }),
        hashing(doubles, |floats| hash::of_slice(floats)),
        hashing(bodies.clone(), |bodies| hash::of(bodies).expect("plain data")),
        hashing(bodies, |bodies| {
            let (hash, shape) = hash_and_shape(bodies, Sets::All).expect("plain data");
            hash ^ shape.kinds ^ shape.names
        }),
    ];
    let times = race(&mut passes.each_mut(), FLOATS, 10 * rounds);
    let figure = |what: &str, value: f64| Figure { what: what.into(), value };
    vec![
        figure("Rate of hashing an f32 slice over plain XXH3", times[0] / times[1]),
        figure("Rate of hashing an f64 slice over plain XXH3", times[2] / times[3]),
        figure("Million floats hashed a second through serde", 1e3 / times[4]),
        figure("Rate of hashing with kinds and names over `hash::of`", times[4] / times[5]),
    ]
}
