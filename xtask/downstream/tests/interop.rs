//! The wrappers inside other crates' generic code.

use approx::{assert_relative_eq, relative_eq, ulps_eq};
use nalgebra::{ComplexField, Isometry3, Matrix3, RealField, UnitQuaternion, Vector3, convert};
use num_traits::{Float, FloatConst, FromPrimitive, Num, NumCast, ToPrimitive};
use samebits::{F32, F64, Real, soft};

/// A tumbling body, through quaternions, a matrix inverse and an eigenvalue iteration.
fn tumble<R: RealField + Copy>() -> Vec<R> {
    let number = |value: f64| convert::<f64, R>(value);
    let inertia = Matrix3::from_diagonal(&Vector3::new(1.0, 2.0, 3.5).map(number));
    let momentum = Vector3::new(0.3, 2.0, 0.1).map(number);
    let mut attitude = UnitQuaternion::from_euler_angles(number(0.1), number(-0.4), number(2.0));
    let mut world = inertia;
    for _ in 0..200 {
        let rotation = attitude.to_rotation_matrix().into_inner();
        world = rotation * inertia * rotation.transpose();
        let spin = world.try_inverse().unwrap() * momentum;
        attitude = UnitQuaternion::from_scaled_axis(spin * number(0.01)) * attitude;
    }
    let halfway = attitude.slerp(&UnitQuaternion::identity(), number(0.5));
    let (roll, pitch, yaw) = halfway.euler_angles();
    let moved = Isometry3::from_parts(momentum.into(), attitude) * nalgebra::Point3::from(momentum);
    vec![
        roll,
        pitch,
        yaw,
        attitude.angle(),
        moved.coords.norm(),
        world.symmetric_eigenvalues().max(),
    ]
}

#[test]
fn nalgebra_gives_the_same_bits_on_both_backends() {
    fn bits<R: Real>(numbers: Vec<R>) -> Vec<u64> {
        numbers.into_iter().map(R::to_bits_u64).collect()
    }
    assert_eq!(bits(tumble::<F32>()), bits(tumble::<soft::F32>()));
    assert_eq!(bits(tumble::<F64>()), bits(tumble::<soft::F64>()));
    assert_relative_eq!(tumble::<F64>()[5], F64::new(3.5), max_relative = F64::new(1e-12));
}

#[test]
fn vectors_and_quaternions_do_geometry() {
    let (x, y) = (Vector3::<F32>::x(), Vector3::<F32>::y());
    assert_eq!(x.cross(&y), Vector3::z());
    assert_eq!((x * F32::new(3.0) + y * F32::new(4.0)).norm(), F32::new(5.0));
    let quarter_turn = UnitQuaternion::<F64>::from_axis_angle(&Vector3::z_axis(), F64::FRAC_PI_2);
    assert_relative_eq!(quarter_turn * Vector3::x(), x.cast::<F64>().yxz());
    assert_eq!(Vector3::new(1, 2, 3).cast::<F32>().cast::<f64>(), Vector3::new(1.0, 2.0, 3.0));
}

#[test]
fn simbas_methods_have_their_formulas() {
    let (x, y) = (F64::new(-0.7), F64::new(2.5));
    assert_eq!([x.modulus(), x.norm1(), x.modulus_squared()], [-x, -x, x * x]);
    assert_eq!([x.real(), x.conjugate(), x.imaginary()], [x, x, F64::ZERO]);
    assert_eq!([x.argument(), y.argument()], [F64::PI, F64::ZERO]);
    assert_eq!([x.scale(y), x.unscale(y), y.powc(x)], [x * y, x / y, y.powf(x)]);
    assert_eq!([x.sinc(), x.sinhc()], [x.sin() / x, x.sinh() / x]);
    assert_eq!([x.cosc(), x.coshc()], [x.cos() / x, x.cosh() / x]);
    assert_eq!([x.to_exp(), x.to_polar()], [(-x, -F64::ONE), (-x, F64::PI)]);
    assert_eq!([x.try_sqrt(), y.try_sqrt()], [None, Some(y.sqrt())]);
    assert!(ulps_eq!(y, y.next_up()) && !ulps_eq!(y, y.next_up(), max_ulps = 0));
    assert!(!relative_eq!(F64::INFINITY, F64::MAX) && !relative_eq!(F64::NAN, F64::NAN));
}

#[test]
fn num_traits_reach_our_functions() {
    fn gaussian<T: Float + FloatConst>(x: T) -> T {
        (-x.powi(2) / T::from(2).unwrap()).exp() / T::TAU().sqrt()
    }
    let expected = samebits::expf(-1.125) / samebits::sqrtf(std::f32::consts::TAU);
    assert_eq!(gaussian(soft::F32::new(1.5)).get(), expected);
    for x in [-1.5, 0.0, 1e-40, f32::MAX] {
        assert_eq!(Float::integer_decode(F32::new(x)), Float::integer_decode(x));
        assert_eq!(ToPrimitive::to_u8(&F32::new(x)), x.to_u8());
    }
    // Each lies just above a tie, and would round down if it went through `f64`.
    for whole in [(1 << 60) + (1 << 36) + 1, -(1 << 100) - (1 << 76) - 1_i128] {
        assert_eq!(F32::from_i128(whole), Some(F32::new(whole as f32)));
        assert_eq!(<F32 as NumCast>::from(whole), Some(F32::new(whole as f32)));
    }
    assert_eq!(F64::from_str_radix("0.1", 10).ok(), Some(F64::new(0.1)));
    assert!(F64::from_str_radix("10", 2).is_err());
}

#[test]
fn byte_casts_show_the_stored_bits() {
    let numbers = [F32::ONE, F32::from_bits(u32::MAX)];
    assert_eq!(bytemuck::cast::<_, [u32; 2]>(numbers), [0x3f80_0000, u32::MAX]);
    assert_eq!(bytemuck::cast_slice::<f64, soft::F64>(&[2.0]), [soft::F64::new(2.0)]);
}
