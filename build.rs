//! Names the two conditions that the crate's optional code depends on.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(boundary, figures)");
    let is_wasm = var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    let has = |feature| is_wasm && var(format!("CARGO_FEATURE_{feature}")).is_ok();
    // JavaScript calls this build.
    if has("JS") || has("INTERNAL_FIGURES") {
        println!("cargo::rustc-cfg=boundary");
    }
    // Our own figures call this build.
    if has("INTERNAL_FIGURES") {
        println!("cargo::rustc-cfg=figures");
    }
}
