//! With the oldest Rust that they claim to support, the shipped crates type-check with no feature
//! and with each feature alone, and build with all of them.

use std::env;

use crate::Tests;
use crate::cargo::MANIFEST;
use crate::shell::Shell;
use crate::text::plain;

pub fn add(tests: &mut Tests) {
    // In the workspace, the command switches that feature on for all.
    tests.add("json_without_float_roundtrip", |sh| {
        let manifest = "[package]\nname = 'json'\nedition = '2024'\n\
            [workspace]\nexclude = ['checkout']\n\
            [[bin]]\nname = 'json'\npath = 'json.rs'\n\
            [dependencies]\nsamebits.path = 'checkout/mathcore'\nserde = '1'\nserde_json = '1'\n";
        sh.write("Cargo.toml", manifest);
        sh.run("ln -s $ROOT checkout\ncp $ROOT/Cargo.lock .\ncargo run --target-dir target");
    });
    tests.slow("each_alone_on_the_oldest_rust", each_alone);
}

fn each_alone(sh: &mut Shell) {
    let shipped = sh.shipped();
    let oldest = plain(&shipped[0]["rust_version"]);
    assert!(shipped.iter().all(|it| it["rust_version"] == oldest), "the rust-versions differ");
    let Ok(bin) = env::var("SAMEBITS_OLDEST_RUST") else {
        panic!("Install Rust {oldest}.0, and set SAMEBITS_OLDEST_RUST to the folder of its cargo.");
    };
    sh.expect(0, &format!(r"^rustc {oldest}\.0 "), format!("'{bin}/rustc' --version"));
    sh.set("RUSTC", &format!("{bin}/rustc"));
    sh.set("RUSTFLAGS", "-Dwarnings");
    sh.set("CARGO_TARGET_DIR", "$TARGET/tests/oldest");
    for package in &shipped {
        let options = format!("{MANIFEST} --locked --package {}", package["name"]);
        let features = package["features"].as_object().unwrap().keys().map(String::as_str);
        for feature in features.chain([""]) {
            sh.run(format!("'{bin}/cargo' check {options} --no-default-features -F '{feature}'"));
        }
        sh.run(format!("'{bin}/cargo' build {options} --all-features"));
    }
}
