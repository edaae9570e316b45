//! A Rust plug-in with the override in it, for host.c.

#[unsafe(no_mangle)]
pub extern "C" fn report() {
    let nan = std::hint::black_box(f32::from_bits(!0));
    let ours = methods::single::sin(nan).to_bits() == samebits::sinf(nan).to_bits();
    let active = u8::from(samebits_override::is_active());
    println!("sin {}, active {active}", if ours { "ours" } else { "not ours" });
}
