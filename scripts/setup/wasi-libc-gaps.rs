//! Functions that Rust's std and the errno crate call, and that Debian 12's wasi-libc lacks.
//!
//! Most report "not supported", so a program that could use threads still links, and rayon
//! falls back to the main thread. Every pointer and integer here is 32 bits wide, and unread.
#![no_std]

const ENOTSUP: i32 = 58;

unsafe extern "C" {
    static mut errno: i32;
}

fn unsupported(result: i32) -> i32 {
    // SAFETY: this target has one thread.
    unsafe { errno = ENOTSUP };
    result
}

macro_rules! define {
    ($($name:ident($($parameter:ident),*) = $result:expr;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($($parameter: i32),*) -> i32 {
            $result
        }
    )*};
}

define! {
    pthread_attr_init(_attributes) = 0;
    pthread_attr_destroy(_attributes) = 0;
    pthread_attr_setstacksize(_attributes, _size) = 0;
    pthread_create(_thread, _attributes, _start, _argument) = ENOTSUP;
    pthread_detach(_thread) = ENOTSUP;
    pthread_join(_thread, _result) = ENOTSUP;
    __errno_location() = &raw mut errno as i32;
    chmod(_path, _mode) = unsupported(-1);
    fchmod(_file, _mode) = unsupported(-1);
    realpath(_path, _resolved) = unsupported(0);
}
