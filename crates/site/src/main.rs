//! Builds the checkout in the current folder into `dist`. `scripts/build` finds the tools and runs this.

use std::env;

fn main() -> anyhow::Result<()> {
    let checkout = env::current_dir()?;
    let target = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    hanpan_site::build(&checkout, &checkout.join(target), &checkout.join("dist"))
}
