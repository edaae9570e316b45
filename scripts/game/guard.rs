//! Takes the guard through every wrong mode of modes.c. It includes the guard's source alone, so
//! that it builds in a moment for any target.

#[allow(dead_code, unused_imports)]
#[path = "../../mathcore/src/fpenv/mod.rs"]
mod fpenv;

unsafe extern "C" {
    safe fn spoil(index: i32) -> u32;
    safe fn round_to_nearest();
}

fn main() {
    assert_eq!(fpenv::READS_REGISTER, !cfg!(target_arch = "s390x"));
    assert_eq!(fpenv::check(), Ok(()));
    let mut index = 0;
    while let expected @ 1.. = spoil(index) {
        assert_eq!(fpenv::check().map_err(fpenv::Faults::bits), Err(expected), "mode {index}");
        assert_eq!(fpenv::restore().bits(), expected, "mode {index}");
        if fpenv::READS_REGISTER {
            assert_eq!(fpenv::check(), Ok(()), "mode {index}");
            scopes_blame_the_right_code(index, expected);
        } else {
            round_to_nearest();
        }
        assert_eq!(fpenv::check(), Ok(()), "mode {index}");
        index += 1;
    }
    assert!(index >= 3);
    println!("{index} wrong modes found");
}

fn scopes_blame_the_right_code(index: i32, expected: u32) {
    let guilty = fpenv::scope("the driver", || spoil(index)).1.unwrap_err();
    assert_eq!((guilty.before.bits(), guilty.after.bits()), (0, expected));
    assert!(guilty.to_string().starts_with("the driver left"));

    spoil(index);
    let innocent = fpenv::scope("the mixer", || ()).1.unwrap_err();
    assert_eq!((innocent.before.bits(), innocent.after.bits()), (expected, 0));
    assert!(innocent.to_string().starts_with("something before the mixer"));

    let _dropped = fpenv::Scope::enter("an early return");
    spoil(index);
}
