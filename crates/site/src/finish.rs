//! Turns Trunk's output into a site that can be cached, updated and used offline.
//!
//! All the code moves into one folder named after its contents. A page loads from its own folder
//! only, so it cannot meet a file from another release.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::page::{Page, inline};
use crate::{PUBLIC_URL_VARIABLE, Scripts, Tree};

const INDEX: &str = "index.html";
const WORKER: &str = "sw.js";
const PREVIEW: &str = "preview.png";
const NOT_FOUND: &str = "404.html";
const NOT_PRECACHED: [&str; 3] = [PREVIEW, NOT_FOUND, "config.json"];

/// The address to give link previews: absolute if the site's own is known.
pub fn preview_image(public_url: Option<&str>) -> Result<String> {
    let Some(url) = public_url else {
        return Ok(PREVIEW.to_owned());
    };
    ensure!(
        (url.starts_with("https://") || url.starts_with("http://"))
            && !url.contains([' ', '?', '#', '"', '&', '<', '>']),
        "{PUBLIC_URL_VARIABLE} is {url:?}; expected an address such as https://example.org/hanpan/"
    );
    Ok(format!("{}/{PREVIEW}", url.trim_end_matches('/')))
}

pub fn finish(built: Tree, home: &str, scripts: &Scripts, preview_image: &str) -> Result<Tree> {
    let is_code = |name: &str| name.ends_with(".js") || name.ends_with(".wasm");
    let (code, rest) = built.0.into_iter().partition(|(name, _)| is_code(name));
    let (code, mut site) = (Tree(code), Tree(rest));
    let assets = format!("assets/{}/", code.digest());

    let mut page = Page(take_text(&mut site, INDEX)?);
    announce(&mut page, &assets)?;
    inline_styles(&mut page, &mut site)?;
    replace_loader(&mut page, scripts, &code, &assets)?;
    page.replace(("meta", "name", "hanpan-home"), home)?;
    let mut not_found = Page(take_text(&mut site, NOT_FOUND)?);
    not_found.replace(("script", "type", "module"), &inline("script", &scripts.not_found)?)?;
    site.0.insert(NOT_FOUND.to_owned(), not_found.0.into());
    site.0.extend(code.0.into_iter().map(|(name, contents)| (format!("{assets}{name}"), contents)));

    let precached = site.0.iter().filter(|(name, _)| !NOT_PRECACHED.contains(&name.as_str()));
    let mut hashes = BTreeMap::from_iter(precached.map(|(name, contents)| (name.clone(), integrity(contents))));
    // The worker knows the page as "", and puts the preview's address back to this before it checks.
    set_preview(&mut page, PREVIEW)?;
    hashes.insert(String::new(), integrity(page.0.as_bytes()));
    set_preview(&mut page, preview_image)?;
    site.0.insert(INDEX.to_owned(), page.0.into());

    let worker = scripts.worker(&json!({ "version": site.digest(), "assets": assets, "hashes": hashes }))?;
    site.0.insert(WORKER.to_owned(), worker.into());
    Ok(site)
}

/// Tells the page where its code is, and that there is a service worker to register.
fn announce(page: &mut Page, assets: &str) -> Result<()> {
    let tags = format!(
        "<meta name=\"hanpan-assets\" content=\"./{assets}\">\
         <meta name=\"hanpan-offline\" content=\"{WORKER}\">"
    );
    page.replace(("meta", "name", "hanpan-assets"), &tags)
}

/// So that the first paint waits for no second request.
fn inline_styles(page: &mut Page, site: &mut Tree) -> Result<()> {
    for href in page.links("stylesheet")? {
        let css = take_text(site, href.trim_start_matches("./"))?;
        page.replace(("link", "href", &href), &inline("style", &css)?)?;
    }
    Ok(())
}

/// Trunk's loader gives way to one that checks the browser first and can repair a failed start.
fn replace_loader(page: &mut Page, scripts: &Scripts, code: &Tree, assets: &str) -> Result<()> {
    let (modules, preloads) = (page.links("modulepreload")?, page.links("preload")?);
    let [wasm] = preloads.as_slice() else { bail!("index.html preloads {preloads:?}; expected only the page's wasm") };
    let script = wasm.replace("_bg.wasm", ".js");
    ensure!(modules.contains(&script), "index.html does not preload {script}");

    let moved = |href: &str| format!("./{assets}{}", href.trim_start_matches("./"));
    let mut hashes = BTreeMap::new();
    for href in modules.iter().chain([wasm]) {
        let contents = code.0.get(href.trim_start_matches("./")).with_context(|| format!("Trunk wrote no {href}"))?;
        hashes.insert(moved(href), integrity(contents));
        page.replace(("link", "href", href), "")?;
    }

    // Preloads come first, or the script would ask before them. The wasm's has no `crossorigin`: see site/start.js.
    let mut loader = format!("<link rel=\"preload\" as=\"fetch\" href=\"{}\">", moved(wasm));
    loader.extend(modules.iter().map(|href| format!("<link rel=\"modulepreload\" href=\"{}\">", moved(href))));
    let start = scripts.start(&json!({ "script": moved(&script), "wasm": moved(wasm), "hashes": hashes }))?;
    for script in [&scripts.check_browser, &scripts.first_paint, &start] {
        loader += &inline("script", script)?;
    }
    page.replace(("script", "type", "module"), &loader)
}

/// The server and the worker both look for this very form.
fn set_preview(page: &mut Page, address: &str) -> Result<()> {
    page.replace(("meta", "property", "og:image"), &format!("<meta property=\"og:image\" content=\"{address}\">"))
}

fn take_text(site: &mut Tree, name: &str) -> Result<String> {
    let contents = site.0.remove(name).with_context(|| format!("Trunk wrote no {name}"))?;
    String::from_utf8(contents).with_context(|| format!("{name} is not UTF-8"))
}

/// A hash in the form of Subresource Integrity.
fn integrity(contents: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(contents)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::Value;

    /// Each element that the build edits, and what the error says without it.
    const ELEMENTS: [(&str, &str); 7] = [
        ("<meta content=preview.png property=og:image>", "og:image"),
        ("<meta content=./ name=hanpan-assets>", "hanpan-assets"),
        ("<script type=module>import './page.js'</script>", "<script type=\"module\">"),
        ("<link href=./base.css rel=stylesheet>", "stylesheet"),
        ("<link crossorigin href=./page.js rel=modulepreload>", "modulepreload"),
        ("<link as=fetch href=./page_bg.wasm rel=preload>", "preload"),
        ("<meta content name=hanpan-home>", "hanpan-home"),
    ];
    const FILES: [&str; 7] =
        ["page.js", "page_bg.wasm", "snippets/a.js", "base.css", "icon.svg", PREVIEW, "config.json"];

    fn trunks_page() -> String {
        ELEMENTS.map(|(element, _)| element).concat()
    }

    /// Each file holds its own name.
    fn built(html: &str) -> Tree {
        let mut built = Tree(FILES.map(|name| (name.to_owned(), name.into())).into());
        built.0.insert(INDEX.to_owned(), html.into());
        built.0.insert(NOT_FOUND.to_owned(), "<script type=module></script>".into());
        built
    }

    fn failure(built: Tree) -> String {
        finish(built, "", &Scripts::bare(), PREVIEW).err().expect("the build should fail").to_string()
    }

    /// The finished page, what the service worker is told, and the names of all the files.
    fn finished(changed: &str, public_url: Option<&str>) -> (String, Value, Vec<String>) {
        let mut built = built(&trunks_page());
        built.0.entry(changed.to_owned()).and_modify(|contents| contents.push(b'!'));
        let site = finish(built, "<h1>Home</h1>", &Scripts::bare(), &preview_image(public_url).unwrap()).unwrap();
        let html = String::from_utf8(site.0[INDEX].clone()).unwrap();
        let release = serde_json::from_slice(&site.0[WORKER]).unwrap();
        (html, release, site.0.into_keys().collect())
    }

    #[test]
    fn the_page_and_the_worker_point_into_the_hashed_folder() {
        let (html, release, names) = finished("", None);
        let assets = release["assets"].as_str().unwrap();
        let (script, wasm) = (format!("./{assets}page.js"), format!("./{assets}page_bg.wasm"));
        let hashes = json!({ &script: integrity(b"page.js"), &wasm: integrity(b"page_bg.wasm") });
        let code = json!({ "script": script, "wasm": wasm, "hashes": hashes });
        let expected = format!(
            "<meta property=\"og:image\" content=\"preview.png\">\
             <meta name=\"hanpan-assets\" content=\"./{assets}\">\
             <meta name=\"hanpan-offline\" content=\"sw.js\">\
             <link rel=\"preload\" as=\"fetch\" href=\"{wasm}\"><link rel=\"modulepreload\" href=\"{script}\">\
             <script>check()</script><script>paint()</script><script>{code}</script>\
             <style>base.css</style><h1>Home</h1>"
        );
        assert_eq!(html, expected);
        let code = ["page.js", "page_bg.wasm", "snippets/a.js"].map(|name| format!("{assets}{name}"));
        let precached = json!({
            "": integrity(html.as_bytes()),
            &code[0]: integrity(b"page.js"),
            &code[1]: integrity(b"page_bg.wasm"),
            &code[2]: integrity(b"snippets/a.js"),
            "icon.svg": integrity(b"icon.svg"),
        });
        assert_eq!(release["hashes"], precached);
        assert_eq!((names[0].as_str(), &names[1..4]), (NOT_FOUND, &code[..]));
        assert_eq!(names[4..], ["config.json", "icon.svg", INDEX, PREVIEW, WORKER]);
    }

    #[test]
    fn an_element_that_is_missing_or_doubled_fails_the_build() {
        for (element, cause) in ELEMENTS {
            let missing = failure(built(&trunks_page().replace(element, "")));
            assert!(missing.contains(cause), "without {element}: {missing}");
            failure(built(&(trunks_page() + element)));
        }
    }

    #[test]
    fn a_file_that_the_page_names_and_trunk_did_not_write_fails_the_build() {
        for name in [INDEX, NOT_FOUND, "page.js", "page_bg.wasm", "base.css"] {
            let mut built = built(&trunks_page());
            built.0.remove(name);
            let error = failure(built);
            assert!(error.starts_with("Trunk wrote no") && error.ends_with(name), "{error}");
        }
    }

    #[test]
    fn any_change_is_a_new_version_but_only_new_code_is_downloaded_again() {
        let [original, same, new_icon, new_code] =
            ["", "", "icon.svg", "snippets/a.js"].map(|changed| finished(changed, None).1);
        assert_eq!(same, original);
        assert_ne!(new_icon["version"], original["version"]);
        assert_eq!(new_icon["assets"], original["assets"]);
        assert_ne!(new_code["assets"], original["assets"]);
    }

    #[test]
    fn a_known_address_makes_the_preview_absolute() {
        let (html, release, _) = finished("", Some("https://example.org/play"));
        assert_eq!(release["hashes"][""], finished("", None).1["hashes"][""]);
        assert!(html.contains("content=\"https://example.org/play/preview.png\""));
        assert!(preview_image(Some("example.org")).is_err());
    }
}
