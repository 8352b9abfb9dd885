//! Gives the Windows program its icon and its name.

fn main() {
    println!("cargo::rerun-if-changed=packaging/icon.ico");
    #[cfg(windows)]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("packaging/icon.ico");
        resource.set("ProductName", "Sudoku Lens").set("FileDescription", "Sudoku Lens");
        if let Err(error) = resource.compile() {
            println!("cargo::warning=the program gets no icon: {error}");
        }
    }
}
