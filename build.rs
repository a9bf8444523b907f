//! Names who calls this build, so that each has only the code that it uses: programs in
//! JavaScript (`api`), our own figures (`figures`), or either (`boundary`).

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_wasm = var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    let has = |feature| is_wasm && var(format!("CARGO_FEATURE_{feature}")).is_ok();
    let (api, figures) = (has("JS"), has("INTERNAL_FIGURES"));
    for (name, holds) in [("api", api), ("figures", figures), ("boundary", api || figures)] {
        println!("cargo::rustc-check-cfg=cfg({name})");
        if holds {
            println!("cargo::rustc-cfg={name}");
        }
    }
}
