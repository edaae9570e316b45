//! The backends agree where they must, and `libm` and `std` really call those libraries.

use std::hint::black_box;

use samebits::__private::HARDWARE_IS_IEEE;
use samebits_harness::__private::functions;
use samebits_harness::{Backend, Divergence, Suite, Tier, Vector, suites};

fn record(suite: &Suite, backend: Backend) -> Vector {
    suite.record(backend, Tier::Quick, &mut |_, _| {}).unwrap()
}

#[test]
fn hardware_and_primitive_compute_what_soft_does() {
    for suite in suites() {
        let reference = record(&suite, Backend::Soft);
        for backend in [Backend::Hardware, Backend::Primitive] {
            if backend != Backend::Primitive || HARDWARE_IS_IEEE {
                let outcome = suite.verify(backend, Tier::Quick, &reference, &mut |_, _| {});
                assert_eq!(outcome.unwrap().divergence, None, "{} on {backend}", suite.name());
            }
        }
    }
}

#[test]
fn a_recording_survives_its_file() {
    for suite in suites() {
        let vector = record(&suite, Backend::Hardware);
        assert_eq!(Vector::parse(vector.to_string().as_bytes(), Tier::Quick), Ok(vector));
    }
}

#[test]
fn libm_and_std_are_called() {
    type Function = fn(f32, f32) -> f32;
    let libraries: [(Backend, Function); 3] = [
        (Backend::Primitive, samebits::powf),
        (Backend::Libm, libm::powf),
        (Backend::Std, f32::powf),
    ];
    for (backend, powf) in libraries {
        let operation = functions::operations(backend).find(|row| row.name() == "powf").unwrap();
        for step in 0..20_000 {
            let (x, y) = black_box((f32::from_bits(0x3f00_0000 + step * 997), 7.3_f32));
            let results = operation.call(&[x.to_bits().into(), y.to_bits().into()]);
            assert_eq!(results, [powf(x, y).to_bits().into()], "{backend}: {x}");
        }
    }
}

#[test]
fn a_changed_digest_names_its_function() {
    let suite = suites().into_iter().find(|suite| suite.name() == "functions-f64").unwrap();
    let sound = record(&suite, Backend::Hardware);
    for index in 0..sound.digests.len() {
        let mut vector = sound.clone();
        vector.digests[index].hash ^= 1;
        let outcome = suite.verify(Backend::Hardware, Tier::Quick, &vector, &mut |_, _| {});
        let Some(Divergence::Functions(found)) = outcome.unwrap().divergence else {
            panic!("digest {index} is not checked");
        };
        assert_eq!((found.len(), &found[0].function), (1, &sound.digests[index].function));
    }
}

#[test]
fn operations_have_names_of_their_own() {
    let mut names: Vec<_> = functions::operations(Backend::Soft).map(|row| row.name()).collect();
    names.sort_unstable();
    assert_eq!(names.windows(2).find(|pair| pair[0] == pair[1]), None);
}

#[test]
#[cfg(feature = "rayon")]
fn suites_that_share_threads_keep_their_own_libraries() {
    use rayon::prelude::*;

    let suites = suites();
    let backends = [Backend::Primitive, Backend::Libm, Backend::Std];
    let work: Vec<_> = suites.iter().flat_map(|suite| backends.map(|it| (suite, it))).collect();
    let alone: Vec<_> = work.iter().map(|&(suite, backend)| record(suite, backend)).collect();
    assert!(alone.chunks(3).any(|of_suite| of_suite[0].checkpoints != of_suite[1].checkpoints));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(4).build().unwrap();
    let run = || work.par_iter().map(|&(suite, backend)| record(suite, backend)).collect();
    assert!(alone == pool.install::<_, Vec<_>>(run));
}
