//! `sum` and `dot` against big integers, whose decimal digits std's parser then rounds.

mod inputs;

use inputs::Inputs;
use num_bigint::BigInt;
use samebits::{Accumulator, F32, F64, Real, dot, soft, sum};
use std::str::FromStr;

/// A finite number as `(significand, exponent)`.
fn parts(x: f64) -> (BigInt, i32) {
    let (fraction, exponent) = libm::frexp(x);
    (BigInt::from(libm::ldexp(fraction, 53) as i64), exponent - 53)
}

fn oracle<R: Real + FromStr>(x: &[R], y: &[R]) -> R {
    let products = || x.iter().zip(y).map(|(x, y)| (parts(x.to_f64()), parts(y.to_f64())));
    let places = -products().map(|(x, y)| x.1 + y.1).fold(0, i32::min);
    let total: BigInt = products().map(|(x, y)| (x.0 * y.0) << (x.1 + y.1 + places)).sum();
    let digits = total * BigInt::from(5).pow(places as u32);
    format!("{digits}e-{places}").parse().ok().unwrap()
}

/// Finite terms. In most lists the large ones cancel, so that ties and the small ones decide.
fn terms<R: Real>(inputs: &mut Inputs, pairs: u64) -> Vec<R> {
    let drawn = (0..pairs).flat_map(|_| <[u64; 2]>::from(inputs.pair())).map(R::from_bits_u64);
    let mut terms: Vec<R> = drawn.filter(|term| term.is_finite()).collect();
    let cancelled = terms.len().saturating_sub(inputs.below(5) as usize);
    terms.extend(terms[..cancelled].iter().map(|&term| -term).collect::<Vec<_>>());
    terms.push(R::ZERO);
    terms
}

fn matches_the_oracle<R: Real + FromStr>() {
    let (mut inputs, mut rng) = (Inputs::new(R::BITS, 8), fastrand::Rng::with_seed(8));
    for round in 0..1500 {
        let mut x = terms::<R>(&mut inputs, 1 + round % 7);
        let expected = oracle(&x, &vec![R::ONE; x.len()]).to_bits_u64();
        rng.shuffle(&mut x);
        assert_eq!(sum(&x).to_bits_u64(), expected, "{x:?}");

        let mut merged = Accumulator::new();
        x.chunks(rng.usize(1..5)).for_each(|chunk| merged.merge(&chunk.iter().copied().collect()));
        assert_eq!(merged.total().to_bits_u64(), expected, "{x:?}");

        // A factor that depends on the magnitude alone keeps the cancellation.
        let factor = |x: &R| Inputs::new(R::BITS, x.abs().to_bits_u64()).single();
        let finite = |y: R| if y.is_finite() && y != R::ZERO { y } else { R::PI };
        let y: Vec<R> = x.iter().map(factor).map(R::from_bits_u64).map(finite).collect();
        let (actual, expected) = (dot(&x, &y), oracle(&x, &y));
        assert!(actual == expected, "{x:?} . {y:?} is {expected:?}, not {actual:?}");
    }
}

#[test]
fn any_order_and_chunking_match_the_oracle() {
    matches_the_oracle::<F32>();
    matches_the_oracle::<soft::F64>();
}

#[test]
fn special_cases() {
    let (infinity, max, tiny) = (f64::INFINITY, f64::MAX, f64::from_bits(1));
    let nan = F64::NAN.get();
    let half_ulp = f64::EPSILON / 2.0;
    for (terms, expected) in [
        (&[][..], -0.0),
        (&[-0.0, -0.0], -0.0),
        (&[-0.0, 0.0], 0.0),
        (&[-1.0, 1.0], 0.0),
        (&[max, max, -max], max),
        (&[-max, -max], -infinity),
        (&[max, max, -infinity], -infinity),
        (&[infinity, 1.0, -infinity], nan),
        (&[1.0, f64::from_bits(u64::MAX)], nan),
        (&[1.0, half_ulp], 1.0),
        (&[1.0, half_ulp, tiny], 1.0 + f64::EPSILON),
        (&[-1.0, -3.0 * half_ulp, tiny], -1.0 - f64::EPSILON),
    ] {
        assert_eq!(sum(terms).to_bits(), expected.to_bits(), "{terms:?}");
        assert_eq!(dot(terms, &vec![1.0; terms.len()]).to_bits(), expected.to_bits(), "{terms:?}");
    }
    for (x, y, expected) in [
        (&[0.0][..], &[infinity][..], nan),
        (&[0.0], &[-1.0], -0.0),
        (&[tiny], &[-tiny], -0.0),
        (&[tiny, tiny], &[0.5, tiny], tiny),
        (&[max, max, 1.0], &[max, -max, 2.0], 2.0),
        (&[1.0], &[1.0, 2.0], nan),
    ] {
        assert_eq!(dot(x, y).to_bits(), expected.to_bits(), "{x:?} . {y:?}");
    }
}

/// Merging a sum with itself doubles its terms, which reaches counts that no loop could.
#[test]
fn carries_keep_up_with_any_number_of_terms() {
    for (x, y, total) in
        [(-1.0 / 3.0, 1.0, -(2f64.powi(63)) / 3.0), (f64::MAX, f64::MAX, f64::INFINITY)]
    {
        let (mut forward, mut back) = (Accumulator::new(), Accumulator::new());
        forward.add_product(x, y);
        back.add_product(-x, y);
        for _ in 0..63 {
            forward.merge(&forward.clone());
            back.merge(&back.clone());
        }
        assert_eq!((forward.total(), back.total()), (total, -total));
        forward.add(0.25);
        forward.merge(&back);
        assert_eq!(forward.total(), 0.25);
    }
}

#[test]
#[cfg(feature = "rayon")]
fn every_thread_count_and_alignment_give_the_same_bits() {
    let mut rng = fastrand::Rng::with_seed(9);
    let x: Vec<F64> =
        (0..60_000).map(|_| F64::new(rng.f64() - 0.5).ldexp(rng.i32(0..30))).collect();
    let y: Vec<F64> = x.iter().rev().copied().collect();
    assert_ne!(x.iter().sum::<F64>(), y.iter().sum::<F64>());
    let expected = (oracle(&x, &vec![F64::ONE; x.len()]), oracle(&x, &y));
    for threads in [1, 2, 3, 8] {
        let shifted = |terms: &[F64]| [&vec![F64::ZERO; threads], terms].concat();
        let (x, y) = (&shifted(&x)[threads..], &shifted(&y)[threads..]);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert_eq!(pool.install(|| (samebits::par_sum(y), samebits::par_dot(x, y))), expected);
    }
    assert!(samebits::par_dot(&x, &y[1..]).is_nan());
    assert_eq!(samebits::par_sum::<f32>(&[]).to_bits(), (-0.0_f32).to_bits());
}
