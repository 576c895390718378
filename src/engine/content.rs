//! Cards, rivals and the like, which are written in RON and become constants at build time.

/// The value in `content/<name>.ron`. The structs and variants that the file names must be in scope.
#[macro_export]
macro_rules! content {
    ($name:literal) => {
        include!(concat!(env!("OUT_DIR"), "/content/", $name, ".rs"))
    };
}
