use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // The loader of a position-independent program patches some 47,000 pointers, nearly all the
    // window's, at every start. That is a third of the time of solving one board. The price is that
    // the program's own addresses are not randomised.
    let setting = |name| env::var(format!("CARGO_CFG_TARGET_{name}")).unwrap_or_default();
    if setting("OS") == "linux"
        && setting("ENV") == "gnu"
        && !setting("FEATURE").contains("crt-static")
    {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }

    #[cfg(feature = "twin")]
    if setting("OS") == "windows" {
        println!("cargo::rerun-if-changed=assets/icon.ico");
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("assets/icon.ico").compile().expect("the icon needs `windres` or `rc`");
    }
}
