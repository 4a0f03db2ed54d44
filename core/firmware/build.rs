//! Gives the linker the chosen board's memory map.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=memory");
    let features = env::var("CARGO_CFG_FEATURE").unwrap_or_default();
    let chosen = |board: &&str| features.split(',').any(|feature| feature == *board);
    let boards: Vec<_> = ["microbit", "mps2", "riscv"].into_iter().filter(chosen).collect();
    match boards[..] {
        [] => {}
        [board] => {
            let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
            fs::copy(format!("memory/{board}.x"), out.join("memory.x"))?;
            println!("cargo::rustc-link-search={}", out.display());
            println!("cargo::rustc-link-arg=-Tlink.x");
        }
        _ => println!("cargo::error=choose one board, not {}", boards.join(" and ")),
    }
    Ok(())
}
