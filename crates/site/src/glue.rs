//! Shrinks the JavaScript that wasm-bindgen writes, on which Trunk's minifier gives up.

use anyhow::{Context, Result};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use crate::Tree;

/// Each import's name ends in a hash that stands in both files and that brotli cannot shorten.
const HASHED_IMPORT: &str = "__wbg_";

pub fn shrink(site: &mut Tree) -> Result<()> {
    let stems = Vec::from_iter(site.0.keys().filter_map(|name| name.strip_suffix("_bg.wasm")).map(str::to_owned));
    for stem in stems {
        let (script_name, wasm_name) = (format!("{stem}.js"), format!("{stem}_bg.wasm"));
        let script = site.0.remove(&script_name).with_context(|| format!("Trunk wrote no {script_name}"))?;
        let mut script = without_comments(&String::from_utf8(script)?);
        let wasm =
            rename_imports(&site.0[&wasm_name], &mut script).with_context(|| format!("cannot read {wasm_name}"))?;
        site.0.extend([(script_name, script.into()), (wasm_name, wasm)]);
    }
    Ok(())
}

/// Generated code has no string that spans lines, so whole lines can go.
fn without_comments(script: &str) -> String {
    let is_code = |line: &&str| !line.is_empty() && !["/*", "*", "//"].iter().any(|mark| line.starts_with(mark));
    script.lines().map(str::trim).filter(is_code).flat_map(|line| [line, "\n"]).collect()
}

fn rename_imports(wasm: &[u8], script: &mut String) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ImportSection(imports) = payload {
            let mut section = ImportSection::new();
            for (index, import) in imports.into_imports().enumerate() {
                let import = import?;
                let mut name = import.name.to_owned();
                if name.starts_with(HASHED_IMPORT) {
                    name = format!("${index}");
                    *script = script.replace(import.name, &name);
                }
                section.import(import.module, &name, RoundtripReencoder.entity_type(import.ty)?);
            }
            module.section(&section);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    Ok(module.finish())
}

#[cfg(test)]
mod tests {
    use super::*;
    use wasm_encoder::{EntityType, TypeSection};

    fn importing(names: [&str; 2]) -> Vec<u8> {
        let (mut types, mut imports, mut module) = (TypeSection::new(), ImportSection::new(), Module::new());
        types.ty().function([], []);
        for name in names {
            imports.import("./page_bg.js", name, EntityType::Function(0));
        }
        module.section(&types).section(&imports);
        module.finish()
    }

    #[test]
    fn both_files_agree_on_the_short_names() {
        let script =
            "/**\n * Why.\n */\nconst imports = {\n    // Cast.\n    plain: f,\n\n    __wbg_now_12ab: g,\n};\n";
        let wasm = importing(["plain", "__wbg_now_12ab"]);
        let mut site = Tree([("page.js".to_owned(), script.into()), ("page_bg.wasm".to_owned(), wasm)].into());
        shrink(&mut site).unwrap();
        assert_eq!(site.0["page.js"], b"const imports = {\nplain: f,\n$1: g,\n};\n");
        assert_eq!(site.0["page_bg.wasm"], importing(["plain", "$1"]));
    }
}
