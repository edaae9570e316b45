//! `samebits::batch` against the scalar functions. The harness's `functions` suite repeats this for
//! every function on every target.

use samebits::batch;

/// Everyday numbers, with now and then one that the fast paths refuse.
fn numbers(count: usize, seed: u64) -> Vec<f64> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let odd = [f64::NAN, -0.0, f64::INFINITY, 1e30, 1e-40, -1.0];
    (0..count)
        .map(|_| if rng.u8(..) < 4 { odd[rng.usize(..odd.len())] } else { 5.0 * rng.f64() - 1.0 })
        .collect()
}

#[test]
fn every_length_and_alignment_gives_the_scalar_bits() {
    let (y, singles) =
        (numbers(300, 1), numbers(300, 2).iter().map(|&x| x as f32).collect::<Vec<_>>());
    let x = numbers(300, 3);
    for (start, length) in (0..8).flat_map(|start| (0..280).map(move |length| (start, length))) {
        let (mut powers, mut sines, mut cosines) = ([7.0; 300], [7.0; 300], [7.0; 300]);
        let at = start..start + length;
        assert_eq!(batch::pow(&x[at.clone()], &y[at.clone()], &mut powers[start..]), length);
        assert_eq!(
            batch::sincosf(&singles[at.clone()], &mut sines[start..], &mut cosines[start..]),
            length
        );
        for i in 0..300 {
            let (power, (sine, cosine)) = match at.contains(&i) {
                true => (samebits::pow(x[i], y[i]), samebits::sincosf(singles[i])),
                false => (7.0, (7.0, 7.0)),
            };
            assert_eq!(powers[i].to_bits(), power.to_bits(), "{i} of {at:?}");
            assert_eq!(
                [sines[i], cosines[i]].map(f32::to_bits),
                [sine, cosine].map(f32::to_bits),
                "{i} of {at:?}"
            );
        }
    }
}

#[test]
fn lanes_whose_rounding_is_in_doubt_are_settled() {
    // Every other square is a tie.
    let bases: Vec<f32> = (4097..4161).map(|n| n as f32).collect();
    let mut squares = [0.0; 64];
    batch::powif(&bases, &[2; 64], &mut squares);
    assert!(
        bases
            .iter()
            .zip(squares)
            .all(|(&base, square)| square == (f64::from(base) * f64::from(base)) as f32)
    );
}

#[test]
fn the_shortest_slice_sets_the_length() {
    let mut output = [0.0; 20];
    assert_eq!(batch::hypot(&[3.0; 30], &[4.0; 9], &mut output), 9);
    assert_eq!(output[8..10], [5.0, 0.0]);
    assert_eq!(batch::sqrt(&[4.0; 30], &mut output), 20);
    assert_eq!(output, [2.0; 20]);
}
