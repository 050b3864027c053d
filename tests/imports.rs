//! The page's layers import one way, and only the page knows the browser.

use std::fs;
use std::path::Path;

fn sources(folder: &Path) -> Vec<(String, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.is_dir() {
        true => sources(&path),
        false => vec![(path.display().to_string(), fs::read_to_string(&path).unwrap())],
    };
    paths.flat_map(read).collect()
}

#[test]
fn no_layer_names_one_above_it() {
    for (folder, above) in [
        ("src/ui/screens", &["root::"][..]),
        ("src/ui/games", &["root::", "screens::"]),
        ("src/ui/widgets", &["root::", "screens::", "games::"]),
        ("src/platform", &["crate::ui", "crate::text"]),
        ("src/text", &["crate::ui", "crate::platform"]),
        ("crates/app/src", &["web_sys", "js_sys", "wasm_bindgen", "yew::"]),
    ] {
        for (path, text) in sources(Path::new(folder)) {
            assert_eq!(above.iter().find(|name| text.contains(*name)), None, "{path}");
        }
    }
}
