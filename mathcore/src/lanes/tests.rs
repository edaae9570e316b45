//! Every instruction set that the processor has gives each lane what the scalar gives.

use super::*;

const ROWS: [[f64; 5]; 3] =
    [[0.5, 1.5, 2.5, 3.5, 4.5], [5.5, 6.5, 7.5, 8.5, 9.5], [-1.0, -2.0, -3.0, -4.0, -5.0]];
const WORDS: [u64; 4] = [3, 1 << 40, 1 << 63, 77];

#[derive(Clone, Copy)]
struct Inputs {
    a: [f64; MOST],
    b: [f64; MOST],
    singles: [f32; MOST],
    integers: [i32; MOST],
}

#[inline(always)]
fn results<L: Lanes>(inputs: &Inputs, first: usize) -> [Float<L>; 33] {
    let (a, b) = (f64::load::<L>(&inputs.a[first..]), f64::load::<L>(&inputs.b[first..]));
    let (x, y, float) = (a.to_bits(), b.to_bits(), Float::from_bits);
    let (mut narrowed, row) = ([0f32; MOST], x.row(&ROWS));
    f32::store(a, &mut narrowed);
    [
        a + b,
        a - b,
        a * b,
        a / b,
        -a,
        a.abs(),
        a.copysign(b),
        a.sqrt(),
        f32::load::<L>(&inputs.singles[first..]).sqrt_single(),
        f32::load(&narrowed),
        i32::load(&inputs.integers[first..]),
        a.lesser(b),
        a.greater(b),
        a.below(b).select(1.0, 0.0),
        a.at_most(b).select(1.0, 0.0),
        (a.equals(b) | a.above(1.0) & !b.at_least(0.0)).select(1.0, 0.0),
        a.is_within(0.5, 2.0).select(1.0, 0.0),
        x.has_any_of(0x8000_0001).select(1.0, 0.0),
        either!(a.below(0.0), a + 1.0, b - 1.0),
        a.with_only(0xff << 48).with_also(1),
        float((x ^ y) >> 2),
        float(x << 20 >> 2),
        float(x.wrapping_add(y) >> 2),
        float(x.wrapping_sub(y) >> 2),
        float((x >> 32).times(u32::MAX) >> 2),
        (x >> 12).count_from(2048),
        float(x.word(&WORDS)),
        row[0],
        row[1],
        row[2],
        row[3],
        row[4],
        (x & 1).row(&ROWS)[0],
    ]
}

impl Work for Inputs {
    #[inline(always)]
    fn on<L: Lanes>(self) {
        let bits = |x: f64| if x.is_nan() { u64::MAX } else { x.to_bits() };
        let signs = f64::load::<L>(&self.a).below(0.0).packed();
        assert_eq!(Mask::<L>::unpacked(signs).packed(), signs);
        for (operation, vector) in results::<L>(&self, 0).into_iter().enumerate() {
            let mut lanes = [0.0; MOST];
            f64::store(vector, &mut lanes);
            for (lane, &actual) in lanes[..L::COUNT].iter().enumerate() {
                let expected = results::<Scalar>(&self, lane)[operation].0;
                assert_eq!(
                    bits(actual),
                    bits(expected),
                    "operation {operation}, lane {lane} of {}",
                    L::COUNT
                );
                assert_eq!(signs >> lane & 1 == 1, self.a[lane] < 0.0);
            }
        }
    }
}

#[test]
fn each_lane_gets_the_scalar_result() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut number = || match rng.usize(..14) {
        i @ ..7 => [0.0, -0.0, 0.5, 2.0, f64::INFINITY, f64::NAN, 1e-310][i],
        7 => f64::from_bits(rng.u64(..) & !(1 << 62)),
        _ => 6.0 * rng.f64() - 3.0,
    };
    for _ in 0..if crate::HARDWARE_IS_IEEE { 200 } else { 0 } {
        let [a, b, c] = [(); 3].map(|()| [(); MOST].map(|()| number()));
        let inputs =
            Inputs { a, b, singles: c.map(|x| x as f32), integers: c.map(|x| (x * 1e9) as i32) };
        widest(inputs);
        #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
        x86::each_narrower(inputs);
    }
}
