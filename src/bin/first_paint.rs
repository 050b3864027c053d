//! Prints the home screen as HTML, which a release shows until its wasm has arrived.

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    print!("{}", hanpan::first_paint());
}
