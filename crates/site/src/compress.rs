//! Compresses once, as hard as possible, so that no server has to.

use std::io::Write;

use anyhow::Result;
use brotli::enc::BrotliEncoderParams;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::Tree;

/// Not `.json`: a host may edit `config.json`, and would leave the copies stale.
const COMPRESSIBLE: [&str; 6] = [".html", ".js", ".css", ".wasm", ".svg", ".webmanifest"];

pub fn add_compressed_copies(site: &mut Tree) -> Result<()> {
    let mut copies = Vec::new();
    for (name, contents) in &site.0 {
        if COMPRESSIBLE.iter().any(|ending| name.ends_with(ending)) {
            let mut brotli = Vec::new();
            let hardest = BrotliEncoderParams { quality: 11, ..Default::default() };
            brotli::BrotliCompress(&mut contents.as_slice(), &mut brotli, &hardest)?;
            copies.push((format!("{name}.br"), brotli));

            let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
            gzip.write_all(contents)?;
            copies.push((format!("{name}.gz"), gzip.finish()?));
        }
    }
    site.0.extend(copies);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::read_to_string;

    #[test]
    fn code_gets_faithful_copies_and_the_editable_configuration_gets_none() {
        let files = ["a.js", "config.json"].map(|name| (name.to_owned(), b"text".to_vec()));
        let mut site = Tree(files.into());
        add_compressed_copies(&mut site).unwrap();
        assert_eq!(Vec::from_iter(site.0.keys()), ["a.js", "a.js.br", "a.js.gz", "config.json"]);
        let brotli = brotli::Decompressor::new(&site.0["a.js.br"][..], 4096);
        let gzip = flate2::read::GzDecoder::new(&site.0["a.js.gz"][..]);
        assert_eq!(read_to_string(brotli).unwrap(), "text");
        assert_eq!(read_to_string(gzip).unwrap(), "text");
    }
}
