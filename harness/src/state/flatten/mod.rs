//! Walks any `Serialize` value, and names each leaf by its path: `bodies[17].vel.x`.

#[cfg(feature = "trace")]
pub mod by_name;
pub mod order;
pub mod paths;
pub mod tape;
pub mod varint;
pub mod walk;

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use serde::Serialize;

    fn leaves(state: &impl Serialize) -> Vec<String> {
        let frame = crate::state::Frame::of_values(0, state, Default::default()).unwrap();
        frame.fields().map(|(path, value)| format!("{path}={value}")).collect()
    }

    #[test]
    fn every_shape_of_state_has_paths() {
        #[derive(Serialize)]
        enum Shape {
            Point,
            Circle(f32),
            Box { half: (f64, i8) },
        }
        #[derive(Serialize)]
        struct World {
            shapes: Vec<Shape>,
            cells: HashMap<(u8, &'static str), Option<[bool; 1]>>,
            #[serde(with = "samebits::hash::set")]
            seen: Vec<(u8, u8)>,
            seed: u128,
        }
        let world = World {
            shapes: vec![Shape::Circle(-f32::NAN), Shape::Box { half: (-0.0, -1) }, Shape::Point],
            cells: [((2, "b"), None), ((1, "a"), Some([true]))].into(),
            seen: vec![(9, 1), (4, 2)],
            seed: u128::MAX,
        };
        let expected = [
            "shapes[0].Circle=0x7fc00000",
            "shapes[1].Box.half[0]=0x8000000000000000",
            "shapes[1].Box.half[1]=-1",
            "shapes[2]=Point",
            "cells[1,\"a\"][0]=true",
            "cells[2,\"b\"]=None",
            "seen[0][0]=4",
            "seen[0][1]=2",
            "seen[1][0]=9",
            "seen[1][1]=1",
            "seed=340282366920938463463374607431768211455",
        ];
        assert_eq!(leaves(&world), expected);
        assert_eq!(leaves(&7), ["state=7"]);
    }
}
